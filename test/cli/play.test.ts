import { readFileSync, statSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { LARGE_SETUPS } from "../../scripts/large-setups.js";
import { battleMagic } from "../../src/rules/battle-magic/index.ts";
import { reagents } from "../../src/rules/reagents/index.ts";
import { tableOf } from "../play.ts";
import { cast, counter, duelOf } from "../rules/battle-magic/duel.ts";
import { cli, scratch } from "./terminal.ts";

const player = vi.hoisted(() => ({ answers: [], screen: [] }));

// A scripted player stands in for the keyboard: each answer is the start of a label, or text to type.
vi.mock("@clack/prompts", () => {
  const ESCAPE = Symbol();
  const write = (text) => player.screen.push(text);
  const next = () => {
    while (typeof player.answers[0] === "function") player.answers.shift()();
    if (player.answers.length === 0) process.stdin.emit("keypress", "\x03");
    return player.answers.shift() ?? ESCAPE;
  };
  return {
    intro: write,
    outro: write,
    log: { message: write, warn: write },
    isCancel: (answer) => answer === ESCAPE,
    confirm: async () => next() === "Yes",
    async select({ message, options }) {
      player.options = options;
      const labels = options.map(({ label }) => label);
      write([message, ...labels].join("\n"));
      const answer = await Promise.resolve().then(next);
      if (answer === ESCAPE) return answer;
      return (
        options.find(({ label }) => label.startsWith(answer))?.value ??
        expect.unreachable(`No "${answer}" in ${labels}`)
      );
    },
    async autocompleteMultiselect({ options, filter }) {
      const typed = next();
      return options.filter((option) => filter(typed, option)).map(({ value }) => value);
    },
    async text({ message, validate }) {
      write(message);
      for (;;) {
        const answer = await Promise.resolve().then(next);
        const fault = answer !== ESCAPE && validate(answer);
        if (!fault) return answer;
        write(fault);
      }
    },
  };
});

/** Plays until the answers run out, and then presses Ctrl-C. A null is Escape. */
async function playing(words, ...answers) {
  for (const stream of [process.stdin, process.stdout]) {
    const { isTTY } = stream;
    stream.isTTY = true;
    onTestFinished(() => {
      stream.isTTY = isTTY;
    });
  }
  vi.stubEnv("NO_COLOR", "1");
  Object.assign(player, { answers, screen: [] });
  const result = await cli("play", ...words);
  expect(player.answers).toEqual([]);
  return { ...result, screen: player.screen.join("\n") };
}

const savedIn = (file) => JSON.parse(readFileSync(file, "utf8"));
const GATE = ["Heinz", "Cast Earth Gate"];

test("offers legal choices with their odds, takes real dice, and saves each step", async () => {
  const file = scratch("game.table.json");
  const saved = () => expect(savedIn(file).entries).toHaveLength(1);
  const { screen } = await playing(
    ["wfrp2", "--real-dice", "--save", file],
    ...GATE,
    "2 dice and",
    "5 11",
    "5 7",
    saved,
    "Undo",
  );
  expect(screen).toMatch(/2 dice and the ingredient +Cast 45\.0% +Cast cleanly 40\.0% +Curse 10\.0%/);
  expect(screen).not.toMatch(/3 dice|Next round/);
  expect(screen).toContain('a d10 shows 1 to 10, not "11"');
  expect(screen).toContain("Heinz casts Earth Gate: 5 + 7 + 2 (iron key) = 14, needing 14. [entered]");
  expect(savedIn(file).entries.map(({ kind }) => kind)).toEqual(["command", "undo"]);
});

test("a menu of very many choices weighs only the one under the cursor", async () => {
  const file = scratch("game.table.json", JSON.stringify(tableOf(reagents, LARGE_SETUPS.reagents(100))));
  const look = () =>
    expect(player.options.find(({ label }) => label === "Cast Spell 1 on the Warp").hint).toMatch(/^Cast \d+\.\d% /);
  const { screen } = await playing([file], "Ada", look, "Cast Spell 99 on");
  expect(screen).toContain("\nCast Spell 1 on the Warp\n");
  expect(commandsIn(file)).toMatchObject([{ spell: "Spell 99", warp: true }]);
});

test("resumes in the middle of a cast, with the roll that was made", async () => {
  const file = scratch("game.table.json");
  await playing(["wfrp2", "--real-dice", "--save", file], ...GATE, "2 dice", "9 9");
  const { screen } = await playing([file], "Finish");
  expect(screen).toContain("Heinz casts Earth Gate: 9 + 9 = 18");
  expect(screen).toContain("suffers a minor curse");
});

test("changes the last command on the same rolls", async () => {
  const words = ["wfrp2", "--real-dice", "--save", scratch("game.table.json")];
  const { screen } = await playing(words, ...GATE, "2 dice", "5 7", "More", "Change the last", ...GATE, "2 dice and");
  expect(screen).toContain("5 + 7 + 2 (iron key) = 14");
});

test("lets the GM add a caster, after saying what is wrong with the first try", async () => {
  const file = scratch("game.table.json");
  const adding = ["More", "Correct", "Casters", "Add one", "Ada", "12", "Done", "Done", "Save"];
  const mending = ["Casters", "Ada", "Magic", "2", "Armour", "Light", "Done", "Done", "Save"];
  const { screen } = await playing(["wfrp2", "--save", file], ...adding, ...mending);
  expect(screen).toContain("Must be a whole number from 0 to 10, not 12.");
  expect(savedIn(file).state.casters.at(-1)).toMatchObject({ name: "Ada", magic: 2, armour: "light" });
});

test("adjusts an offered command, writes a new one, and changes a house rule", async () => {
  const adjusting = ["Heinz", "Buy", "With other details", "An iron key", "Count", "3", "Go ahead"];
  const writing = ["More", "Write any", "Find", "horst", "a rush wick", "Go ahead"];
  const ruling = ["More", "House rules", "Curses", "No", "Save"];
  const { screen } = await playing(
    ["wfrp2", "--save", scratch("game.table.json")],
    ...adjusting,
    ...writing,
    ...ruling,
  );
  expect(screen).toContain("Heinz buys 3 × iron key (Scarce), and now has 5.");
  expect(screen).toContain("Horst finds 1 × rush wick");
  expect(screen).toContain("Curses: off.");
});

test("in the duel, shows each side only its own cards, with a cover between", async () => {
  const words = ["battle-magic", "--real-dice", "--real-cards", "--save", scratch("game.table.json")];
  const dealing = ["I play Ashmark", "Roll the winds", "1 2", "Power, Escape", "Hide", "I play Fenhollow", "Rebound"];
  const { screen } = await playing(words, ...dealing, "Hide", "I play Ashmark");
  const forAshmark = screen.split("I play Ashmark").at(-1);
  expect(forAshmark).toContain("1 Power and 1 Escape");
  expect(forAshmark).not.toContain("Rebound");
});

test("in the duel, clears the caster's cards away before the other side's die is asked for", async () => {
  const [file, table] = [scratch("game.table.json"), duelOf()];
  for (const command of [cast("Spark"), counter("dispel")]) table.play(command);
  writeFileSync(file, JSON.stringify(table));
  const { screen, stdout } = await playing([file, "--real-dice"], "I play Red", "Do not", "6");
  expect(stdout).toContain("\x1b[2J");
  expect(screen.split("Dispel (").at(-1)).toMatch(/^[^\n]*\nPass the terminal to Red\./);
});

test("does not save over a file that something else has changed", async () => {
  const file = scratch("game.table.json");
  const { status, stderr } = await playing(
    ["wfrp2", "--save", file],
    () => writeFileSync(file, "theirs"),
    "Start combat",
  );
  expect([status, stderr, readFileSync(file, "utf8")]).toEqual([
    2,
    expect.stringContaining("changed by something else"),
    "theirs",
  ]);
});

test("writes nothing to a table that is only opened", async () => {
  const file = scratch("game.table.json");
  await playing(["wfrp2", "--save", file]);
  const { ino, mtimeMs } = statSync(file);
  expect((await playing([file])).status).toBe(0);
  expect(statSync(file)).toMatchObject({ ino, mtimeMs });
});

test("leaves a file that fails to load as it was", async () => {
  const file = scratch("game.table.json", '{"format": "spellwright-table", "version": 99}');
  expect((await playing([file])).stderr).toContain("newer Spellwright");
  expect(savedIn(file).version).toBe(99);
});

test("says what to use when there is no terminal, and suggests a rule set", async () => {
  expect(await cli("play wfrp2")).toMatchObject({ status: 2, stderr: expect.stringContaining("needs a terminal") });
  expect((await cli("play wrfp2")).stderr).toContain('Did you mean "wfrp2"?');
});

test("plays a module, and says how to go on with it", async () => {
  const [module, file] = ["examples/usage-die/index.js", scratch("game.table.json")];
  const { screen } = await playing([module, "--real-dice", "--save", file], "Odo", "Cast Ward", "Steady", "2");
  expect(screen).toMatch(/Steady +Cast 50\.0% +Shrinks 33\.3%/);
  expect(screen).toContain(`To go on: spellwright play ${file} --rules ${module}`);
  expect((await playing([file, "--rules", module])).screen).toContain("Usage die: d4");
});

test("gives a caster a spell from a file, and casts it", async () => {
  const words = ["wfrp2", "--real-dice", "--save", scratch("game.table.json")];
  const reading = ["Read a file", "nowhere.csv", "Read a file", "'test/fixtures/samples/wfrp2-spreadsheet.csv'"];
  const giving = ["More", "Give spells", ...reading, "Heinz", "ember"];
  const { screen } = await playing(words, ...giving, "Heinz", "Cast Ember Lash", "2 dice", "4 5");
  expect(screen).toContain("nowhere.csv: Cannot be read");
  expect(screen).toContain("Heinz casts Ember Lash: 4 + 5 = 9, needing 9.");
});

test("adds an imported school to the table", async () => {
  const file = scratch("game.table.json");
  const list = scratch(
    "ours.yaml",
    "{ rules: magic-dice, spells: [], schools: [{ name: Tin, perk: You never rust. }] }",
  );
  await playing(["magic-dice", "--save", file, "--import", list], "More", "Give spells", "Add the school Tin");
  expect(savedIn(file).state.schools.at(-1)).toMatchObject({ name: "Tin", perk: "You never rust." });
});

test("opens a named file of house rules", async () => {
  const file = scratch("calm.rules.yaml", "{ name: Calm, rules: wfrp2, houseRules: { curses: false } }");
  const { screen } = await playing(["wfrp2", "--save", scratch("game.table.json")], "More", "Open a file", file);
  expect(screen).toContain("Curses: off.");
});

test("plays a phase against the computer, with a hint, a review and an undo, and never shows its hand", async () => {
  const file = scratch("game.table.json");
  const words = ["battle-magic", "--opponent", "solver", "--real-dice", "--seed", "1", "--save", file];
  const phase = ["Roll the winds", "2 2", "Hint", "End the phase", "Keep nothing"];
  const { screen } = await playing(words, ...phase, "Review the last phase", "Undo", "Yes");
  expect(screen).toMatch(/The solver .* how often to make it:\nCast .* \d\.\d\d +\d+%/);
  expect(screen).toMatch(
    /Step 2 cost most: .*\nIt was for you to cast a spell, or end the phase\.\nYou played: End the phase/,
  );
  expect(screen).not.toContain("Fenhollow picks up");
  expect(screen).toContain("--opponent solver --side Ashmark");
  expect(savedIn(file).state).toMatchObject({ active: 0, step: { type: "keep", side: 0 } });
});

test("against the computer, you roll your own counter, and an empty hand is not asked what it keeps", async () => {
  const sides = [
    { name: "Red", hand: { dispel: 1 }, wizards: [{ name: "Ada", level: 1 }] },
    {
      name: "Blue",
      hand: { power: 1 },
      wizards: [{ name: "Bea", level: 1, spells: [{ name: "Storm", cost: 1, worth: 5 }] }],
    },
  ];
  const table = tableOf(battleMagic, { sides, active: 1, step: { type: "cast" } });
  const file = scratch("game.table.json", JSON.stringify(table));
  const { screen } = await playing([file, "--opponent", "simple", "--real-dice"], "Counter with Dispel", "6");
  expect(screen).toContain("Blue: Do not reinforce. The die is yours.");
  expect(screen).toContain("the d6 shows 6");
  expect(savedIn(file).state).toMatchObject({ active: 0, step: { type: "winds" } });
});

const RULINGS = "Dice, conditions";
const commandsIn = (file) => savedIn(file).entries.flatMap(({ command }) => command ?? []);

test("TB1: the odds follow an adjustment, which is for one roll, and lent dice are told apart", async () => {
  const file = scratch("game.table.json");
  const adjusting = ["Adjust the roll", "Modifier", "+2", "Done"];
  const lending = ["Adjust the roll", "Extra dice", "1", "Reason", "Scroll", "Done"];
  const { screen } = await playing(
    ["wfrp2", "--real-dice", "--save", file],
    ...[...GATE, ...adjusting, ...lending, "2 dice", "1 2 3"],
    ...[...GATE, "2 dice", "1 2"],
  );
  expect(screen).toMatch(/Cast Earth Gate, with \+2\n(.*\n)*?2 dice +Cast 45\.0%/);
  expect(screen).toContain("3 faces, 2 of your own, then 1 (Scroll)");
  const [adjusted, plain] = commandsIn(file);
  expect(adjusted).toEqual({ ...plain, modifier: 2, extraDice: 1, reason: "Scroll" });
  expect(plain).not.toHaveProperty("modifier");
});

test("TB2, TB9: items and notes are edited and shown, and a wand casts with no dice of one's own", async () => {
  const file = scratch("game.table.json");
  const wand = ["Items", "Add one", "Wand", "Extra dice", "1", "Uses", "2", "Done", "Done"];
  const { screen } = await playing(
    ["magic-dice", "--real-dice", "--save", file],
    ...[RULINGS, "Items and notes", "Pim", ...wand, "Notes", "Owes Maud", "Save"],
    ...["Pim", "Adjust the roll", "Use Wand", "Done", "Cast Darn Flesh", "Lent dice alone", "3"],
  );
  expect(screen).toContain("Notes: Owes Maud.");
  expect(screen).toContain("Carries Wand (1 extra die, 1 use left).");
  expect(commandsIn(file)).toMatchObject([{ dice: 0, using: ["Wand"] }]);
});

test("TB3, TB5, TB8: conditions, rounds, time, rests and dice", async () => {
  const file = scratch("game.table.json");
  const dazed = [RULINGS, "Add a condition", "Heinz", "Dazed", "Rounds", "5", "Go ahead"];
  const { screen } = await playing(
    ["wfrp2", "--save", file],
    ...[RULINGS, "Let time pass", "7", RULINGS, "Everyone rests", RULINGS, "Roll dice", "2d6+1", "Go ahead"],
    ...[...dazed, "Start", "Next round", "Heinz", "End a condition"],
  );
  expect(screen).toContain("Round 2. What happens next?");
  expect(screen).toContain("Dazed, for 4 rounds.");
  const types = "pass-time rest-all roll add-condition start-combat next-round end-condition";
  expect(commandsIn(file).map(({ type }) => type)).toEqual(types.split(" "));
});

test("TB3, TB8: the dice in a Mishap are offered, and it is then kept for as long as they say", async () => {
  const file = scratch("game.table.json");
  const mishaps = [{ from: 1, to: 6, text: "Blind for 1d4 rounds." }];
  const rules = scratch("rules.json", JSON.stringify({ preset: "glog", mishaps }));
  const { screen } = await playing(
    ["magic-dice", "--real-dice", "--house-rules", rules, "--save", file],
    ...["Maud", "Cast Hail of Tacks", "2 dice", "2 2", "1", "Roll 1d4", "3", "Keep", "Go ahead"],
  );
  expect(savedIn(file).state.casters[0].conditions).toMatchObject([{ text: mishaps[0].text, rounds: 3 }]);
  expect(screen.slice(screen.lastIndexOf("What happens next?"))).not.toContain("Keep");
});

test("--empty starts with nobody, and offers a new caster first", async () => {
  const file = scratch("game.table.json");
  const { screen } = await playing(["wfrp2", "--empty", "--save", file], "New caster", "Ada", "2", "Save");
  expect(screen).toContain("What happens next?\nNew caster…");
  expect(savedIn(file).state.casters).toMatchObject([{ name: "Ada", magic: 2 }]);
  expect(await cli("play battle-magic --empty")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--empty"),
  });
});
