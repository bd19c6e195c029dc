// Written by Hordesmith, and replaced at each export. This code is yours, under any licence that you like.
using System;
using System.Globalization;
using System.IO;
using System.Text;

namespace Hordesmith
{
    /// <summary>
    /// Writes what happens in your game as JSON Lines, for Hordesmith to calibrate its bots to. For one thread.
    /// <code>
    /// var log = new Hordesmith.RunLogger(Path.Combine(Application.persistentDataPath, "runs.jsonl"));
    /// log.StageStart(stageId);
    /// log.Update(Time.deltaTime, hp, level, monsters.Count); // in each frame of fighting.
    /// log.RunEnd(cleared, killedBy);
    /// </code>
    /// Damage, Kill and PlayerHurt are optional, and make the fit better.
    /// </summary>
    public sealed class RunLogger : IDisposable
    {
        const int TicksPerSec = 60;
        readonly TextWriter writer;
        int run = -1;
        int stage;
        bool isRunning;
        double seconds;
        double nextStatusSec;
        double lastStatusSec;
        double? damage;

        /// <summary>Which data the game plays with: an export fills it in, or else set it, as to Application.version.</summary>
        public string DataVersion = "";

        /// <summary>Adds to the file, such as Path.Combine(Application.persistentDataPath, "runs.jsonl").</summary>
        public RunLogger(string path) : this(OpenLog(path)) { }

        public RunLogger(TextWriter writer) { this.writer = writer; }

        /// <summary>Begins a run. One that is still open stays in the log as unfinished.</summary>
        public void StageStart(int stageId, int act = 1)
        {
            run++;
            stage = stageId;
            isRunning = true;
            seconds = nextStatusSec = lastStatusSec = 0;
            damage = null;
            Write("stage_start", "stage", stageId, "act", act, "version", string.IsNullOrEmpty(DataVersion) ? null : DataVersion);
        }

        /// <summary>Call it with Time.deltaTime, and not in a pause or a menu. It writes a status once a second.</summary>
        public void Update(double deltaSec, double hp, int level, int alive, double? gold = null)
        {
            seconds += deltaSec;
            if (seconds + 1e-6 < nextStatusSec) return;
            double? dps = seconds > lastStatusSec ? damage / (seconds - lastStatusSec) : null;
            Write("status", "hp", hp, "level", level, "alive", alive, "gold", gold, "dps", dps);
            damage = damage * 0;
            lastStatusSec = seconds;
            nextStatusSec = Math.Floor(seconds + 1e-6) + 1;
            writer.Flush();
        }

        public void Spawn(string monster, double hp, double attack, double moveSpeed, string source = "table")
        {
            Write("spawn", "monster", monster, "hp", hp, "attack", attack, "moveSpeed", moveSpeed, "source", source);
        }

        /// <summary>Damage that the player has dealt, from which the next status gets its DPS.</summary>
        public void Damage(double amount) { damage = (damage ?? 0) + amount; }

        public void Kill(string monster) { Write("kill", "monster", monster); }
        public void PlayerHurt(double amount, string monster = null) { Write("hurt", "monster", monster, "amount", amount); }
        public void Card(string card) { Write("card", "card", card); }
        public void WaveStart(int wave) { Write("wave_start", "wave", wave); }
        public void WaveEnd(int wave, double gold, double xp) { Write("wave_end", "wave", wave, "gold", gold, "xp", xp); }

        public void RunEnd(bool cleared, string killedBy = null)
        {
            string result = cleared ? "clear" : "fail";
            Write("stage_end", "stage", stage, "result", result, "monster", killedBy);
            Write("run_end", "result", result);
            isRunning = false;
            writer.Flush();
        }

        public void Dispose() { writer.Dispose(); }

        // On a new line, in case a crash left the last one unfinished.
        static TextWriter OpenLog(string path)
        {
            var log = new StreamWriter(path, true, new UTF8Encoding(false));
            if (log.BaseStream.Length > 0) log.Write('\n');
            return log;
        }

        // Names and values in turn. A null, or a number that is not finite, is left out.
        void Write(string name, params object[] fields)
        {
            if (!isRunning) return;
            var line = new StringBuilder();
            line.AppendFormat(CultureInfo.InvariantCulture, "{{\"run\":{0},\"tick\":{1},\"event\":\"{2}\"", run, (long)Math.Round(seconds * TicksPerSec), name);
            for (int i = 0; i < fields.Length; i += 2)
            {
                object value = fields[i + 1];
                if (value == null || (value is double && (double.IsNaN((double)value) || double.IsInfinity((double)value)))) continue;
                line.Append(",\"").Append(fields[i]).Append("\":");
                line.Append(value is string ? Quoted((string)value) : Convert.ToString(value, CultureInfo.InvariantCulture));
            }
            writer.Write(line.Append("}\n").ToString());
        }

        static string Quoted(string text)
        {
            var quoted = new StringBuilder("\"");
            foreach (char c in text)
            {
                if (c < ' ' || c == '"' || c == '\\') quoted.Append("\\u").Append(((int)c).ToString("x4"));
                else quoted.Append(c);
            }
            return quoted.Append('"').ToString();
        }
    }
}
