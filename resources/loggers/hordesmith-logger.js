// Writes what happens in your game as JSON Lines, for Hordesmith to calibrate its bots to.
// This code is yours, under any licence that you like. Load it with a script tag, require or import.
//
//   const log = new HordesmithLogger("1.4.2");       // Any name for the data that the game plays with.
//   log.stageStart(stageId);
//   log.update(deltaSec, hp, level, monsters.length); // In each frame of fighting.
//   log.runEnd(cleared, killedBy);
//   log.download();                                   // In a browser.
//
// Outside a browser, say where lines go: new HordesmithLogger("1.4.2", line => fs.appendFileSync("runs.jsonl", line)).
// damage, kill and hurt are optional, and make the fit better.
globalThis.HordesmithLogger = class HordesmithLogger {
  #version; #write; #stage; #damage;
  #lines = [];
  #run = -1;
  #isRunning = false;
  #seconds = 0;
  #nextStatusSec = 0;
  #lastStatusSec = 0;

  constructor(version, write) {
    this.#version = version;
    this.#write = write ?? (line => this.#lines.push(line));
  }

  /** Begins a run. One that is still open stays in the log as unfinished. */
  stageStart(stage) {
    this.#run++;
    this.#stage = stage;
    this.#isRunning = true;
    this.#seconds = this.#nextStatusSec = this.#lastStatusSec = 0;
    this.#damage = undefined;
    this.#event("stage_start", { stage, version: this.#version });
  }

  /** Call it with seconds, not milliseconds, and not in a pause or a menu. It writes a status once a second. */
  update(deltaSec, hp, level, alive, gold) {
    this.#seconds += deltaSec;
    if (this.#seconds + 1e-6 < this.#nextStatusSec) return;
    // JSON has null for what is not a finite number, such as the DPS of a game that never calls damage.
    this.#event("status", { hp, level, alive, gold, dps: this.#damage / (this.#seconds - this.#lastStatusSec) });
    this.#damage &&= 0;
    this.#lastStatusSec = this.#seconds;
    this.#nextStatusSec = Math.floor(this.#seconds + 1e-6) + 1;
  }

  /** Damage that the player has dealt. */
  damage(amount) { this.#damage = (this.#damage ?? 0) + amount; }
  kill(monster) { this.#event("kill", { monster }); }
  /** Damage that the player has taken. */
  hurt(amount, monster) { this.#event("hurt", { monster, amount }); }
  waveStart(wave) { this.#event("wave_start", { wave }); }

  runEnd(cleared, killedBy) {
    const result = cleared ? "clear" : "fail";
    this.#event("stage_end", { stage: this.#stage, result, monster: killedBy });
    this.#event("run_end", { result });
    this.#isRunning = false;
  }

  /** All lines so far, unless they went elsewhere. */
  text() { return this.#lines.join(""); }

  download(name = "runs.jsonl") {
    const href = URL.createObjectURL(new Blob([this.text()]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
  }

  #event(event, fields) {
    if (!this.#isRunning) return;
    this.#write(JSON.stringify({ run: this.#run, tick: Math.round(this.#seconds * 60), event, ...fields }) + "\n");
  }
};
if (typeof module === "object") module.exports = globalThis.HordesmithLogger;
