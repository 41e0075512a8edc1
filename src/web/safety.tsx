import { Component, type ReactNode } from "react";
import { moduleFault } from "./catalogue.ts";
import { Notice } from "./kit/notice.tsx";
import { UpdateNote } from "./upkeep/update-note.tsx";

/** Takes the place of a page that cannot be drawn, or whose module has thrown, so that no tap is met with silence. */
export class Safety extends Component<{ readonly children: ReactNode }, { readonly error: unknown }> {
  override state = { error: null };

  static getDerivedStateFromError(error: unknown) {
    return { error };
  }

  readonly #hear = (event: ErrorEvent | PromiseRejectionEvent) => {
    const error = "reason" in event ? event.reason : event.error;
    if (moduleFault(error)) this.setState({ error });
  };

  readonly #forget = () => this.setState({ error: null });

  override componentDidMount() {
    addEventListener("hashchange", this.#forget);
    addEventListener("error", this.#hear);
    addEventListener("unhandledrejection", this.#hear);
  }

  override componentWillUnmount() {
    removeEventListener("hashchange", this.#forget);
    removeEventListener("error", this.#hear);
    removeEventListener("unhandledrejection", this.#hear);
  }

  override render() {
    const { error } = this.state;
    if (!error) return this.props.children;
    const fault = moduleFault(error);
    return (
      <main className="page stack">
        <h1>Something went wrong</h1>
        <Notice>{fault?.message ?? String(error)}</Notice>
        <UpdateNote />
        <p>Every step that was shown is still stored. {fault && "A table can be exported from the first screen."}</p>
        {fault && (
          <button type="button" className="button" onClick={() => location.reload()}>
            Try again
          </button>
        )}
        <a className="button primary" href="./">
          Open Spellwright again
        </a>
      </main>
    );
  }
}
