# Writes what happens in your game as JSON Lines, for Hordesmith to calibrate its bots to. For Godot 3 and 4.
# This code is yours, under any licence that you like.
#
#   var file = FileAccess.open("user://runs-%d.jsonl" % Time.get_unix_time_from_system(), FileAccess.WRITE)
#   var runs = preload("hordesmith_logger.gd").new(file, "1.4.2")  # Any name for the data that the game plays with.
#   runs.stage_start(stage_id)
#   runs.update(delta, hp, level, monsters.size())  # In each frame of fighting.
#   runs.run_end(cleared, killed_by)
#
# In Godot 3, pass an open File. damage, kill and hurt are optional, and make the fit better.

var _file
var _version
var _run = -1
var _stage = 0
var _is_running = false
var _seconds = 0.0
var _next_status_sec = 0.0
var _last_status_sec = 0.0
var _damage = null


func _init(file, version):
	_file = file
	_version = version


# Begins a run. One that is still open stays in the log as unfinished.
func stage_start(stage):
	_run += 1
	_stage = stage
	_is_running = true
	_seconds = 0.0
	_next_status_sec = 0.0
	_last_status_sec = 0.0
	_damage = null
	_write("stage_start", {"stage": stage, "version": _version})


# Call it with delta, and not in a pause or a menu. It writes a status once a second.
func update(delta_sec, hp, level, alive, gold = null):
	_seconds += delta_sec
	if _seconds + 0.000001 < _next_status_sec:
		return
	var dps = null
	if _damage != null and _seconds > _last_status_sec:
		dps = _damage / (_seconds - _last_status_sec)
		_damage = 0.0
	_write("status", {"hp": hp, "level": level, "alive": alive, "gold": gold, "dps": dps})
	_last_status_sec = _seconds
	_next_status_sec = floor(_seconds + 0.000001) + 1.0


# Damage that the player has dealt.
func damage(amount):
	_damage = amount + (0.0 if _damage == null else _damage)


func kill(monster):
	_write("kill", {"monster": monster})


# Damage that the player has taken.
func hurt(amount, monster = null):
	_write("hurt", {"monster": monster, "amount": amount})


func wave_start(wave):
	_write("wave_start", {"wave": wave})


func run_end(cleared, killed_by = null):
	var result = "clear" if cleared else "fail"
	_write("stage_end", {"stage": _stage, "result": result, "monster": killed_by})
	_write("run_end", {"result": result})
	_is_running = false
	if _file.has_method("flush"):
		_file.flush()


# By hand, since the two Godots name their JSON functions differently. A null, or a number that is not finite, is
# left out.
func _write(event, fields):
	if not _is_running:
		return
	var line = '{"run":%d,"tick":%d,"event":"%s"' % [_run, int(round(_seconds * 60.0)), event]
	for key in fields:
		var value = fields[key]
		if value is int or value is float:
			if not is_nan(value) and not is_inf(value):
				line += ',"%s":%s' % [key, str(value)]
		elif value != null:
			line += ',"%s":"%s"' % [key, str(value).json_escape()]
	_file.store_line(line + "}")
