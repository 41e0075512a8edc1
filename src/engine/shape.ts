import * as z from "zod";

/** The part of JSON Schema from which flags and prompts are made. */
export interface Shape {
  readonly type?: string | readonly string[];
  readonly description?: string;
  readonly default?: unknown;
  readonly const?: unknown;
  readonly enum?: readonly (string | number)[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly required?: readonly string[];
  readonly items?: Shape;
  /** For a list of fixed length. */
  readonly prefixItems?: readonly Shape[];
  readonly anyOf?: readonly Shape[];
  readonly oneOf?: readonly Shape[];
}

export function shapeOf(schema: z.ZodType): Shape {
  return z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }) as Shape;
}

/** The alternatives of a union, however it is nested, or else the shape itself. */
export function variantsOf(shape: Shape): Shape[] {
  if (typeof shape.type === "object") return shape.type.map((type) => ({ ...shape, type }));
  return (shape.anyOf ?? shape.oneOf)?.flatMap(variantsOf) ?? [shape];
}
