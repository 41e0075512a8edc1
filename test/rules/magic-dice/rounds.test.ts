import { describe, expect, test } from "vitest";
import { orThrow } from "../../../src/index.ts";
import { play, refusalOf } from "../../play.ts";
import { ada, adaOf, adaWith, cast, declare, fighting, freeOf, ready } from "./party.ts";

const [START, INITIATIVE, NEXT_ROUND, END] = ["start-combat", "initiative", "next-round", "end-combat"].map((type) => ({
  type,
}));

describe("MD11: combat", () => {
  test("dice are committed at the declaration, and rolled when the spell goes off", () => {
    const table = fighting();
    expect(refusalOf(table, cast("Spark", 1))).toBe("MD11 must-declare");
    for (const early of [ada("go-off"), ada("abort")]) expect(refusalOf(table, early)).toBe("MD11 nothing-declared");
    play(table, declare("Spark", 3));
    expect(freeOf(table)).toBe(1);
    expect(play(table, ada("go-off"), [4, 5, 1])[0]).toBe("Ada casts Spark with 3 dice: 4 + 5 + 1 = 10.");
    expect(freeOf(table)).toBe(3);
  });

  test.each([INITIATIVE, ada("act")])("nothing is declared after $type, until the next round", (command) => {
    const table = fighting();
    play(table, command);
    expect(refusalOf(table, declare("Glow"))).toBe("MD11 too-late");
    expect(refusalOf(table, INITIATIVE)).toBe("MD11 initiative-rolled");
    play(table, NEXT_ROUND);
    expect(play(table, declare("Glow"))).toEqual(["Ada declares Glow, a cantrip."]);
  });

  test("melee bars a declaration, but not a spell already declared", () => {
    const table = fighting();
    expect(refusalOf(table, ada("leave-melee"))).toBe("MD11 not-in-melee");
    play(table, ada("enter-melee"));
    expect(refusalOf(table, ada("enter-melee"))).toBe("MD11 already-in-melee");
    expect(refusalOf(table, declare("Spark", 1))).toBe("MD11 in-melee");
    for (const command of [ada("leave-melee"), declare("Spark", 1), ada("enter-melee")]) play(table, command);
    expect(play(table, ada("go-off"), 6)[0]).toContain("casts");
    play(table, END);
    expect(adaOf(table).melee).toBe(false);
  });

  test("a declaration takes the whole turn, and the round waits for the spell", () => {
    const table = fighting();
    play(table, declare("Spark", 1));
    for (const other of [ada("act"), declare("Glow"), NEXT_ROUND]) {
      expect(refusalOf(table, other)).toBe("MD11 still-casting");
    }
    play(table, ada("go-off"), 6);
    expect(refusalOf(table, ada("act"))).toBe("MD11 turn-taken");
  });

  test("an abort gives back the dice, and not the turn", () => {
    const table = fighting();
    play(table, declare("Spark", 2));
    expect(play(table, ada("abort"))).toEqual(["Ada aborts Spark, and so gets 2 dice back, leaving 4 free."]);
    expect(refusalOf(table, declare("Spark", 1))).toBe("MD11 turn-taken");
  });

  test("outside combat there are no rounds", () => {
    const table = adaWith();
    for (const command of [declare("Spark", 1), ada("act"), ada("enter-melee"), INITIATIVE, NEXT_ROUND, END]) {
      expect(refusalOf(table, command)).toBe("MD11 not-in-combat");
    }
    play(table, START);
    expect(refusalOf(table, START)).toBe("MD11 already-in-combat");
  });

  test("a declared spell outlasts the fight, and its removal from the caster's list", () => {
    const table = fighting();
    play(table, declare("Leap", 1));
    play(table, END);
    orThrow(table.correct([{ op: "remove", path: ["casters", "Ada", "spells", "Leap"] }]));
    expect(refusalOf(table, cast("Spark", 1))).toBe("MD11 still-casting");
    expect(play(table, ada("go-off"), 3)[0]).toBe("Ada casts Leap with 1 die: 3. 30 ft.");
  });
});

describe("MD12: a readied spell", () => {
  test("there is one at a time, readied before combat, and letting it go returns its dice", () => {
    expect(refusalOf(fighting(), ready("Spark", 1))).toBe("MD12 ready-in-combat");
    const table = adaWith();
    expect(play(table, ready("Leap", 3))).toEqual(["Ada readies Leap with 3 dice."]);
    expect(refusalOf(table, ready("Spark", 1))).toBe("MD12 already-readied");
    expect(refusalOf(table, cast("Spark", 2))).toBe("MD2 too-many-dice");
    play(table, ada("let-go"));
    expect(freeOf(table)).toBe(4);
    for (const late of [ada("set-off"), ada("let-go")]) expect(refusalOf(table, late)).toBe("MD12 nothing-readied");
  });

  test("it goes off with no declaration, even in melee, and leaves the caster's turn", () => {
    const table = fighting({ melee: true, readied: { name: "Spark", dice: 2 } });
    expect(play(table, ada("set-off"), [2, 5])[0]).toBe("Ada casts Spark with 2 dice: 2 + 5 = 7.");
    expect(play(table, ada("act"))).toEqual(["Ada spends the turn on something else."]);
  });

  test.each([
    ["set-off", "go-off"],
    ["go-off", "set-off"],
  ])("it goes off beside a declared spell: %s, then %s", (...types) => {
    const table = adaWith();
    for (const command of [ready("Leap", 1), START, declare("Spark", 1)]) play(table, command);
    for (const type of types) play(table, ada(type), 1);
    expect(adaOf(table)).toMatchObject({ spent: 2, readied: null, declared: null });
  });
});
