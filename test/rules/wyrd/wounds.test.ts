import { describe, expect, test } from "vitest";
import { wyrd } from "../../../src/rules/wyrd/index.ts";
import { play, refusalOf } from "../../play.ts";
import { ada, adaOf, adaWith, cast, holdsOf, marksOf, track } from "./party.ts";

const wound = (level) => ada("wound", { level });
const place = (...release) => ada("place-wound", { release });

function wounded(marks, level) {
  const table = adaWith(track(marks));
  play(table, wound(level));
  return table;
}

describe("WY14: a new wound", () => {
  test.each([
    [1, "....", "Ada takes no wound: a blow of 1 - 2 (Resilience) = -1."],
    [2, "....", "Ada takes no wound: a blow of 2 - 2 (Resilience) = 0."],
    [3, "w...", "Ada takes a level 1 wound: a blow of 3 - 2 (Resilience) = 1."],
    [7, "...w", "Ada takes a level 4 wound: a blow of 7 - 2 (Resilience) = 5."],
  ])("of level %i, against Resilience 2, gives %s", (level, marks, sentence) => {
    const table = adaWith({ resilience: 2 });
    expect(play(table, wound(level))[0]).toBe(sentence);
    expect(marksOf(table)).toBe(marks);
  });

  test("shows what each choice leads to, in its label and in its preview", () => {
    const table = wounded("ss..", 1);
    const choices = table.legal({ plays: ["Ada"] });
    expect(choices.map((choice) => wyrd.label(choice)[1])).toEqual([
      "Release nothing: wound on level 3",
      "Release S1: wound on level 1",
      "Release S2: wound on level 2",
      "Release S1 and S2: wound on level 1",
    ]);
    expect(table.preview(choices[0], "gm")).toEqual([
      "Ada marks the wound on level 3, up from level 1.",
      "Ada is Restricted, and can cast no new spell.",
    ]);
  });

  test("must be placed before its caster does anything else", () => {
    const table = wounded("ss..", 1);
    expect(wyrd.waitingFor(table.state)).toBe("Ada");
    for (const command of [cast("Spark"), wound(1)]) expect(refusalOf(table, command)).toBe("WY14 undecided");
    expect(refusalOf(table, { ...place(), landsOn: 1 })).toBe("WY14 lands-elsewhere");
    expect(refusalOf(table, place("S9"))).toBe("input unknown-name");
    play(table, place("s2", "S2"));
    expect(refusalOf(table, place())).toBe("WY14 no-new-wound");
  });

  test("is not helped by a spell that is only in focus", () => {
    const table = adaWith(track("s..."));
    play(table, cast("Spark"));
    play(table, wound(1));
    expect(refusalOf(table, place("Spark"))).toBe("WY14 not-sustained");
  });
});

describe("WY15: a wound on level 4", () => {
  test("that spells pushed there brings a coma, and stays there when they are released", () => {
    const table = wounded("..s.", 3);
    expect(play(table, place())).toContain("Ada falls into a coma.");
    expect(marksOf(table)).toBe("..sp");
    play(table, ada("release", { spell: "S3" }));
    expect([marksOf(table), adaOf(table).condition]).toEqual(["...p", "coma"]);
    expect(refusalOf(table, ada("die"))).toBe("WY16 not-dying");
  });

  test("that is true ends the sustained spells, and leaves the one in focus", () => {
    const table = adaWith(track("s..."));
    play(table, cast("Spark"));
    expect(play(table, wound(4))).toEqual([
      "Ada takes a level 4 wound.",
      "Ada marks the wound on level 4.",
      "Ada is in shock and dying.",
      "Ada loses S1: a true level 4 wound ends every sustained spell.",
      "Ada stops focusing on Spark, which will last 60 minutes at most.",
    ]);
  });
});

describe("WY16: when level 4 is taken", () => {
  test("spells that leave a wound no slot must be released until it fits", () => {
    const table = adaWith(track("s.ss"));
    expect(play(table, wound(3))).toContain("Ada has no slot for the wound, and must release spells until it fits.");
    expect(refusalOf(table, place("S1"))).toBe("WY16 must-release");
    expect(play(table, place("S4"))).toEqual([
      "Ada releases S4, which frees level 4.",
      "Ada marks the wound on level 4, up from level 3.",
      "Ada is still in a coma.",
    ]);
  });

  test.each([
    ["w.sp", "w.s.", "restricted", "but is Restricted, and can cast no new spell"],
    ["ww.w", "ww..", "hindered", "but has -1 and Disadvantage on casting checks"],
    ["w..w", "w...", "unhindered", "and can cast with no penalty"],
  ])("only healing level 4 ends what its wound brought: %s", (before, after, condition, words) => {
    const [table, other] = [adaWith(track(before)), adaWith(track(before))];
    expect(play(table, ada("heal", { level: 4 }))[1]).toBe(`Ada comes round, ${words}.`);
    expect([marksOf(table), adaOf(table).condition]).toEqual([after, condition]);
    expect(play(other, ada("heal", { level: 1 }))[1]).toMatch(/^Ada is still in/);
    expect(refusalOf(table, ada("heal", { level: 3 }))).toBe("WY16 no-wound");
  });

  test("the GM says when the dying die, and death ends every spell", () => {
    const table = adaWith();
    play(table, cast("Spark"));
    play(table, wound(4));
    expect(table.legal({ plays: ["Ada"] })).not.toContainEqual(ada("die"));
    expect(play(table, ada("die"))).toEqual(["Ada dies.", "Ada loses Spark: death ends every spell."]);
    expect(holdsOf(table)).toEqual({});
    expect(refusalOf(table, ada("heal", { level: 4 }))).toBe("WY16 dead");
  });
});

/** WY14 to WY16 written out again over tracks as text. It gives the end of each legal set of releases. */
function endsOf(marks, level) {
  const blockedByWounds = /^w*$/.test(marks.slice(level - 1, 3));
  if (blockedByWounds && marks[3] === "w") return { "": `${marks} dead` };
  if (blockedByWounds) return { "": `${marks.slice(0, 3).replaceAll("s", ".")}w dying` };

  const hasChoice = marks.slice(level - 1).replace(/^w*/, "")[0] === "s";
  const ends = {};
  for (let bits = 0; bits < (hasChoice ? 16 : 1); bits++) {
    const released = [0, 1, 2, 3].filter((at) => bits & (1 << at));
    if (released.some((at) => marks[at] !== "s")) continue;
    const after = [...marks].map((mark, at) => (released.includes(at) ? "." : mark));
    const at = after.indexOf(".", level - 1);
    if (at < 0) continue;
    after[at] = at === 3 ? "p" : "w";
    const awake = after[2] !== "." ? "restricted" : after[1] !== "." ? "hindered" : "unhindered";
    const condition = { w: "dying", p: "coma", s: "coma", ".": awake }[after[3]];
    ends[released.map((index) => `S${index + 1}`).join()] = `${after.join("")} ${condition}`;
  }
  return ends;
}

test("WY14, WY15 and WY16 hold for every wound on every track, with every set of releases", () => {
  const extend = (tracks, marks) => tracks.flatMap((start) => [...marks].map((mark) => start + mark));
  const tracks = [".ws", ".ws", ".ws", ".wsp"].reduce(extend, [""]).filter((marks) => !/s.*w$/.test(marks));
  expect(tracks).toHaveLength(89);
  const endOf = (table) => `${marksOf(table)} ${adaOf(table).condition}`;

  for (const marks of tracks) {
    for (const level of [1, 2, 3, 4]) {
      const table = wounded(marks, level);
      const ends = wyrd.waitingFor(table.state) ? {} : { "": endOf(table) };
      for (const choice of table.legal({ plays: ["Ada"] }).filter(({ type }) => type === "place-wound")) {
        const chosen = table.copy();
        play(chosen, choice);
        ends[choice.release.join()] = endOf(chosen);
        expect(wyrd.schemas.state.parse(chosen.state)).toEqual(chosen.state);
        const { condition } = adaOf(chosen);
        expect(adaOf(table).releaseChoices).toContainEqual({
          release: choice.release,
          landsOn: choice.landsOn,
          condition,
        });
      }
      expect(ends, `level ${level} on ${marks}`).toEqual(endsOf(marks, level));
      expect(wyrd.schemas.state.parse(table.state)).toEqual(table.state);
    }
  }
});

test("WY14: a waiting wound can still be placed after the GM has changed the track", () => {
  const table = wounded("..s.", 3);
  const set = (key, value) => ({ op: "set", path: ["casters", "Ada", key], value });
  table.correct([set("active", []), set("wounds", [3, 4])]);
  expect(table.legal({ plays: ["Ada"] })).toEqual([place()]);
  expect(wyrd.describe(table.view("gm"))[1].lines).toContain("Release nothing: no slot, dead");
  expect(play(table, place())).toEqual(["Ada has no slot left for the wound.", "Ada dies."]);
});
