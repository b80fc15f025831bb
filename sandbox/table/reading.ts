import { ApplicationV2 } from "../foundry/application";
import { element, parseHTML } from "../foundry/html";
import { asData, type Data } from "../shared/objects";
import { listAt } from "../shared/world";

/** Shows a journal's pages or a table's results from a pack. */
export class ReadingWindow extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["reading"],
    window: { resizable: true },
    position: { width: 700, height: 720 },
  };

  constructor(private readonly source: Data) {
    super({ window: { title: String(source.name) } });
  }

  override _renderHTML(): Promise<HTMLElement> {
    const pages = listAt(this.source, "pages").flatMap(({ name, text }) => [
      element("h1", {}, String(name)),
      parseHTML(String(asData(text).content)),
    ]);
    const results = listAt(this.source, "results").flatMap(({ name, range, description }) => [
      element("h4", {}, `${(range as number[]).join("–")}: ${String(name)}`),
      parseHTML(String(description)),
    ]);
    return Promise.resolve(element("article", { style: "overflow-y: auto" }, ...pages, ...results));
  }

  override _replaceHTML(result: unknown, content: HTMLElement): void {
    content.replaceChildren(result as HTMLElement);
  }
}
