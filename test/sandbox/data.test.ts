import { describe, expect, test } from "vitest";
import { fields, TypeDataModel } from "../../sandbox/foundry/data";
import { diffObject, expandObject, mergeInto } from "../../sandbox/shared/objects";

const { ArrayField, BooleanField, NumberField, SchemaField, StringField } = fields;

class Lamp extends TypeDataModel {
  static defineSchema() {
    return {
      oil: new SchemaField({
        value: new NumberField({ required: true, nullable: false, integer: true, min: 0, max: 6, initial: 3 }),
      }),
      weight: new NumberField({ required: true }),
      lit: new BooleanField(),
      shade: new StringField({ required: true, choices: ["open", "hooded"], initial: "open" }),
      maker: new StringField({ validate: (name) => name !== "nobody", validationError: "must be somebody" }),
      wicks: new ArrayField(new SchemaField({ length: new NumberField({ initial: 1 }), burnt: new BooleanField() })),
    };
  }
}

describe("cleaning", () => {
  test("fills in initial values and drops keys outside the schema", () => {
    const source = new Lamp({ colour: "red" }).toObject();
    expect(source).toEqual({ oil: { value: 3 }, weight: null, lit: false, shade: "open", wicks: [] });
  });

  test.each([
    [99, 6],
    [-1, 0],
    ["4", 4],
    [1.6, 2],
    [null, 3],
  ])("quietly turns %j into %j", (given, stored) => {
    expect(new Lamp({ oil: { value: given } }).oil.value).toBe(stored);
  });

  test("an indexed key replaces the whole array", () => {
    const source = new Lamp({ wicks: [{ length: 5 }, { length: 7 }] }).toObject();
    const changed = mergeInto(source, expandObject({ "wicks.0.burnt": true }));
    expect(new Lamp(changed).wicks).toEqual([{ length: 1, burnt: true }]);
  });

  test("prepared values are copies of the source", () => {
    const lamp = new Lamp();
    lamp.oil.value = 0;
    expect(lamp._source.oil.value).toBe(3);
  });
});

describe("validation", () => {
  test.each([
    [{ oil: { value: "plenty" } }, "oil.value: must be a finite number"],
    [{ shade: "shut" }, 'shade: "shut" is not a valid choice'],
    [{ maker: "nobody" }, "maker: must be somebody"],
    [{ wicks: [{}, { length: "long" }] }, "wicks.1.length"],
  ])("refuses %j", (source, reason) => {
    expect(() => new Lamp(source, { strict: true })).toThrow(reason);
  });

  test("a field cannot be in two places", () => {
    const shared = new NumberField();
    expect(() => new SchemaField({ a: shared, b: shared })).toThrow("cannot be reused");
  });

  test("an unknown field option is an error", () => {
    expect(() => new NumberField({ minimum: 0 })).toThrow("minimum");
  });
});

describe("diffing", () => {
  const before = new Lamp({ oil: { value: 6 }, wicks: [{}] }).toObject();
  const diffOf = (changes) => diffObject(before, new Lamp(mergeInto(structuredClone(before), changes)).toObject());

  test("a change that clamping takes back is no change", () => {
    expect(diffOf({ oil: { value: 7 } })).toEqual({});
  });

  test("keeps only what differs, and arrays whole", () => {
    const wicks = [...before.wicks, { length: 2, burnt: false }];
    expect(diffOf({ lit: true, shade: "open", wicks })).toEqual({ lit: true, wicks });
  });
});
