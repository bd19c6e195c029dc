// Written by Hordesmith, and replaced at each export. This code is yours, under any licence that you like.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;

namespace Hordesmith
{
    /// <summary>How one table's file is laid out.</summary>
    public sealed class CsvFormat
    {
        public string FileName;
        public char Separator = ',';
        public bool DecimalComma;
        /// <summary>For a file with no BOM: a code page's number, or an encoding's name.</summary>
        public string EncodingName = "UTF-8";
        /// <summary>As the file spells them. Columns are found by these, wherever they stand.</summary>
        public string[] Headers;
        /// <summary>Type and description rows below the header.</summary>
        public int SubHeaders;

        public List<T> Read<T>(byte[] bytes, Func<CsvRow, T> readRow)
        {
            List<CsvRow> records = Split(Decode(bytes));
            Func<CsvRow, int> named = record => Headers.Intersect(record.Cells.Select(cell => cell.Trim())).Count();
            CsvRow header = records.Take(100).OrderByDescending(named).FirstOrDefault();
            if (header == null || named(header) == 0)
                throw new FormatException(FileName + ": no line has the headers " + string.Join(", ", Headers) + ". Export again.");

            var left = header.Cells.Select(cell => cell.Trim()).ToList();
            var fields = new int[Headers.Length];
            for (int i = 0; i < fields.Length; i++)
            {
                fields[i] = left.IndexOf(Headers[i]);
                if (fields[i] >= 0) left[fields[i]] = null;
            }
            var rows = new List<T>();
            foreach (CsvRow record in records.Skip(records.IndexOf(header) + 1).Where(IsData).Skip(SubHeaders))
            {
                record.Fields = fields;
                rows.Add(readRow(record));
            }
            return rows;
        }

        static bool IsData(CsvRow record)
        {
            return record.Cells.Any(cell => cell.Trim() != "") && !Regex.IsMatch(record.Cells[0].Trim(), @"^(#|//|_\d+$)");
        }

        string Decode(byte[] bytes)
        {
            int codePage;
            Encoding encoding = int.TryParse(EncodingName, out codePage) ? Encoding.GetEncoding(codePage) : Encoding.GetEncoding(EncodingName);
            using (var reader = new System.IO.StreamReader(new System.IO.MemoryStream(bytes), encoding, true))
                return reader.ReadToEnd();
        }

        List<CsvRow> Split(string text)
        {
            string separator = Regex.Escape(Separator.ToString());
            var field = new Regex("\\G(?: *\"((?:[^\"]|\"\")*)\" *|([^\r\n" + separator + "]*))(" + separator + "|\r\n|\r|\n|\\z)");
            var records = new List<CsvRow>();
            CsvRow record = null;
            int line = 1;
            for (int at = 0; at < text.Length;)
            {
                if (record == null) records.Add(record = new CsvRow { Format = this, Line = line });
                Match match = field.Match(text, at);
                record.Cells.Add(match.Groups[1].Success ? match.Groups[1].Value.Replace("\"\"", "\"") : match.Groups[2].Value);
                if (match.Groups[3].Value != Separator.ToString()) record = null;
                line += match.Value.Count(c => c == '\n');
                at += match.Length;
            }
            return records;
        }
    }

    /// <summary>
    /// One line. A column is an index into the format's headers, or -1 for one that the file lacks.
    /// An empty cell gives null. The system's culture changes nothing.
    /// </summary>
    public sealed class CsvRow
    {
        internal CsvFormat Format;
        internal int Line;
        internal int[] Fields;
        internal readonly List<string> Cells = new List<string>();

        public string Raw(int column)
        {
            return column >= 0 && Fields[column] >= 0 && Fields[column] < Cells.Count ? Cells[Fields[column]] : "";
        }

        public string Text(int column)
        {
            string text = Raw(column).Trim().Trim('\u200B');
            return text == "" ? null : text;
        }

        public string[] List(int column)
        {
            return Text(column)?.Split('|', ';', ',').Select(name => name.Trim()).Where(name => name != "").ToArray();
        }

        public bool? Flag(int column)
        {
            string word = Text(column)?.ToLowerInvariant();
            if (word == null) return null;
            if (Regex.IsMatch(word, "^(true|1|yes|y|on|o)$")) return true;
            if (Regex.IsMatch(word, "^(false|0|no|n|off|x)$")) return false;
            throw Fault(column, "true or false");
        }

        public T? Choice<T>(int column) where T : struct
        {
            if (Text(column) == null) return null;
            string wanted = Regex.Replace(Text(column), @"[\W_]", "");
            string name = Enum.GetNames(typeof(T)).FirstOrDefault(n => n.Equals(wanted, StringComparison.OrdinalIgnoreCase));
            if (name == null) throw Fault(column, "one of " + string.Join(", ", Enum.GetNames(typeof(T))));
            return (T)Enum.Parse(typeof(T), name);
        }

        public int? Integer(int column, double scale = 1)
        {
            double? value = Number(column) * scale;
            if (value == null) return null;
            if (Math.Abs(value.Value - Math.Round(value.Value)) > 1e-9 || Math.Abs(value.Value) > int.MaxValue)
                throw Fault(column, "a whole number");
            return (int)Math.Round(value.Value);
        }

        public float? Real(int column, double scale = 1)
        {
            return (float?)(Number(column) * scale);
        }

        /// <summary>For a column that runs from 0 to 100, where 70% is 70.</summary>
        public float? Percent(int column, double scale = 1)
        {
            return Real(column, Regex.IsMatch(Text(column) ?? "", "[%\uFF05]$") ? 100 : scale);
        }

        /// <summary>Also reads 1,200 and 70%, and as seconds 05:00, 90s and Korean units.</summary>
        double? Number(int column)
        {
            if (Text(column) == null) return null;
            string text = Regex.Replace(Text(column), "[\uFF01-\uFF3F]", wide => ((char)(wide.Value[0] - 0xFEE0)).ToString());
            text = Regex.Replace(text, @"\s", "").Replace('\u2212', '-').ToLowerInvariant();
            if (text.EndsWith("%", StringComparison.Ordinal)) return Decimal(column, text.TrimEnd('%')) / 100;
            if (text.Contains(":")) return text.Split(':').Aggregate(0.0, (sum, part) => sum * 60 + Decimal(column, part));

            Match time = Regex.Match(text, "^(?:([0-9.,]+)(\uC2DC\uAC04|\uBD84|\uCD08|min|sec|ms|h|m|s))+$");
            if (!time.Success) return Decimal(column, text);
            double seconds = 0;
            for (int i = 0; i < time.Groups[1].Captures.Count; i++)
            {
                string unit = time.Groups[2].Captures[i].Value;
                seconds += Decimal(column, time.Groups[1].Captures[i].Value) *
                    (unit == "ms" ? 0.001 : unit == "h" || unit == "\uC2DC\uAC04" ? 3600 : unit[0] == 'm' || unit == "\uBD84" ? 60 : 1);
            }
            return seconds;
        }

        double Decimal(int column, string text)
        {
            if (Format.DecimalComma) text = new string(text.Select(c => c == ',' ? '.' : c == '.' ? ',' : c).ToArray());
            // A mark that does not part thousands is a decimal mark, whichever the file uses.
            text = Regex.IsMatch(text, @"^[+-]?[1-9]\d{0,2}(,\d{3})+(\.|$)") ? text.Replace(",", "") : Format.Separator == ',' ? text : text.Replace(',', '.');
            double value;
            if (!double.TryParse(text, NumberStyles.Float, CultureInfo.InvariantCulture, out value)) throw Fault(column, "a number");
            return value;
        }

        FormatException Fault(int column, string wanted)
        {
            return new FormatException(Format.FileName + ":" + Line + ": " + Format.Headers[column] + ": \"" + Raw(column) + "\" is not " + wanted + ".");
        }
    }
}
