// Vite builds every element of the app with this in place of React's own `jsx`. So users' right-to-left text is isolated
// wherever it is set, in a button, a notice or a card, and no screen has to remember it.
import { type ElementType, Fragment, type Key, memo, type ReactElement, type ReactNode } from "react";
import { jsx as element } from "react/jsx-runtime";
import { cached } from "../analysis/cached.ts";
import { isolated } from "../text/direction.ts";

/** Their text is a value or is to be copied, or else they are isolated already. */
const LEFT_ALONE: readonly ElementType[] = ["textarea", "option", "code", "pre", "bdi"];

function withTextIsolated(children: ReactNode): ReactNode {
  if (typeof children === "string") return isolated(children);
  return Array.isArray(children) ? children.map(withTextIsolated) : children;
}

const steadied = new Map<ElementType, ElementType>();

/** Icons are the only components here that forward a ref. A board has dozens, each of several elements, and no step changes them. */
function steady(type: ElementType): ElementType {
  return typeof type === "object" && "render" in type ? cached(steadied, type, () => memo(type)) : type;
}

function jsx(type: ElementType, props: { children?: ReactNode }, key?: Key): ReactElement {
  const showsText = (typeof type === "string" || type === Fragment) && !LEFT_ALONE.includes(type);
  // The props are made afresh for each element, so they need no copy.
  if (showsText && props.children) props.children = withTextIsolated(props.children);
  return element(steady(type), props, key);
}

export { Fragment, jsx, jsx as jsxs };
