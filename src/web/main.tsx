import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import "@fontsource-variable/fraunces/wght.css";
import "@fontsource-variable/source-sans-3/wght.css";
import "./styles/theme.css";
import "./styles/controls.css";
import "./styles/layout.css";
import "./no-eval.ts";
import { App } from "./app.tsx";
import { guardGestures } from "./kit/gestures.ts";
import { applyTheme, storedTheme } from "./theme.ts";
import { watchForUpdates } from "./updates.ts";

applyTheme(storedTheme());
guardGestures();
addEventListener("load", watchForUpdates);

createRoot(document.getElementById("app") as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
