import * as z from "zod";
import { capitalised, counted, spaced } from "../../text/words.ts";
import { isHolder, itemName } from "./json.ts";

/** The part of JSON Schema from which flags, prompts and forms are made. */
export interface Shape {
  readonly type?: string | readonly string[];
  /** What a form calls it, where its key would not be plain. */
  readonly title?: string;
  readonly description?: string;
  /** For a variant that holds one number: a larger unit in which a form also takes it. */
  readonly multiple?: { readonly title: string; readonly size: number };
  /** The rules keep it as play goes on, so a form does not lead with it. */
  readonly setByPlay?: boolean;
  readonly default?: unknown;
  readonly const?: unknown;
  readonly enum?: readonly (string | number)[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly maxLength?: number;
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

export function summaryOf(value: unknown): string {
  if (value === undefined || value === null) return "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (!isHolder(value)) return String(value);
  const parts = Array.isArray(value)
    ? value.map((item) => itemName(item) ?? summaryOf(item))
    : Object.entries(value).map(([key, part]) => (key === "name" ? `${part}` : `${spaced(key)} ${summaryOf(part)}`));
  const summary = parts.join(", ") || "none";
  if (summary.length <= 48) return summary;
  return Array.isArray(value) ? counted(value.length, "item") : `${summary.slice(0, 47)}…`;
}

/** The fields that can be set, which leaves out those that only say what kind of thing this is. */
export function fieldsOf({ properties = {} }: Shape): [string, Shape][] {
  return Object.entries(properties).filter(([, field]) => field.const === undefined);
}

export function shapeWithout(shape: Shape, keys: readonly string[] = []): Shape {
  const kept = Object.entries(shape.properties ?? {}).filter(([key]) => !keys.includes(key));
  return { ...shape, properties: Object.fromEntries(kept) };
}

export function fits(shape: Shape, value: unknown): boolean {
  if (!isHolder(value) || shape.type !== "object") return false;
  const isMet = (key: string) => {
    const field = shape.properties?.[key] ?? {};
    const allowed: readonly unknown[] | undefined = field.const === undefined ? field.enum : [field.const];
    return key in value && (allowed?.includes(value[key]) ?? true);
  };
  return (shape.required ?? []).every(isMet);
}

export function variantName({ type: kind, properties = {} }: Shape): string {
  const fields = Object.values(properties);
  const tag =
    fields.find((field) => field.const !== undefined)?.const ?? fields.find((field) => field.enum)?.enum?.join(", ");
  if (kind === "object") return capitalised(spaced(`${tag ?? Object.keys(properties).join(", ")}…`));
  return kind === "string" ? "Text…" : kind === "array" ? "A list…" : "A number…";
}

/** The values of a variant that has few enough to list. */
export function literalsOf(shape: Shape): readonly unknown[] | undefined {
  if (shape.const !== undefined) return [shape.const];
  return shape.type === "null" ? [null] : shape.type === "boolean" ? [true, false] : shape.enum;
}

/** The variant of a command schema that has this type. */
export function commandShape(commands: Shape, type: string): Shape {
  return variantsOf(commands).find(({ properties }) => properties?.type?.const === type) ?? {};
}

const commandShapes = new WeakMap<z.ZodType, Map<unknown, Shape>>();

/** The same, worked out once for a rule set. */
export function shapeOfCommand(
  { schemas }: { readonly schemas: { readonly command: z.ZodType } },
  type: string,
): Shape {
  const byType =
    commandShapes.get(schemas.command) ??
    new Map(variantsOf(shapeOf(schemas.command)).map((shape) => [shape.properties?.type?.const, shape]));
  commandShapes.set(schemas.command, byType);
  return byType.get(type) ?? {};
}
