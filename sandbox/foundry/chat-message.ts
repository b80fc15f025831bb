import type { Data } from "../shared/objects";
import type { Actor } from "./actor";
import { canvas } from "./canvas";
import { CONST } from "./config";
import { session } from "./connection";
import { ClientDocument } from "./document";
import { ArrayField, BooleanField, DataField, HTMLField, NumberField, SchemaField, StringField } from "./fields";
import type { Fields } from "./fields";
import { Hooks } from "./hooks";
import { button, element, icon, parseHTML } from "./html";
import { applyMessageMode, getModeOption } from "./message-modes";
import { Roll } from "./roll";
import { idField, typedFields } from "./sources";
import type { TokenDocument } from "./token";
import { currentUser, users, type User } from "./users";

interface Speaker {
  scene: string | null;
  token: string | null;
  actor: string | null;
  alias: string | undefined;
}

/** Stored as JSON, so only what a roll serialises reaches other pages. */
class RollField extends DataField {
  override initialize(value: unknown): Roll {
    return Roll.fromJSON(String(value));
  }

  protected override cast(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  protected override typeProblems(value: unknown, path: string): string[] {
    return (JSON.parse(String(value)) as Data).evaluated ? [] : [`${path}: must be an evaluated roll`];
  }
}

export class UserField extends DataField {
  override initialize(value: unknown): User | null {
    return users.get(String(value)) ?? null;
  }

  protected override cast(value: unknown): unknown {
    return typeof value === "object" && value !== null && "id" in value ? value.id : value;
  }
}

function rollElement(roll: Roll | null): HTMLElement {
  const faces = roll?.dice.flatMap((die) => die.results.map(({ result }) => result)).join(", ");
  const formula = element("div", { class: "dice-formula" }, roll?.formula ?? "???");
  const total = element("h4", { class: "dice-total", "data-tooltip-text": faces }, String(roll?.total ?? "?"));
  return element("div", { class: "dice-roll" }, element("div", { class: "dice-result" }, formula, total));
}

function contentOf(message: ChatMessage): Node[] {
  if (!message.isContentVisible) return [rollElement(null)];
  const content = parseHTML(message.content);
  return message.isRoll && content.childElementCount === 0 ? message.rolls.map(rollElement) : [content];
}

export class ChatMessage extends ClientDocument {
  static override readonly documentName = "ChatMessage";
  declare readonly author: User | null;
  declare readonly speaker: Speaker;
  declare readonly content: string;
  declare readonly flavor: string;
  declare readonly rolls: Roll[];
  declare readonly whisper: string[];
  declare readonly blind: boolean;
  declare readonly sound: string | null;
  declare readonly timestamp: number;

  static override defineSchema(): Fields {
    return {
      ...typedFields("ChatMessage"),
      author: new UserField({ required: true, initial: currentUser.id }),
      speaker: new SchemaField({ scene: idField(), token: idField(), actor: idField(), alias: new StringField() }),
      content: new HTMLField(),
      flavor: new HTMLField(),
      rolls: new ArrayField(new RollField()),
      whisper: new ArrayField(idField()),
      blind: new BooleanField(),
      sound: new StringField({
        required: true,
        nullable: true,
        blank: false,
        initial: null,
        validate: (path: string) => /\.(aac|flac|m4a|mid|mp3|ogg|opus|wav|webm)$/i.test(path),
        validationError: "must be the path of an audio file",
      }),
      timestamp: new NumberField({ required: true, nullable: false, initial: () => Date.now() }),
    };
  }

  static getSpeaker(given: { actor?: Actor | null; token?: TokenDocument | null; alias?: string } = {}): Speaker {
    const { controlled, placeables } = canvas.tokens;
    const placed = given.actor ? placeables.find(({ actor }) => actor === given.actor) : controlled[0];
    const token = given.token ?? placed?.document;
    const actor = given.actor ?? token?.actor ?? currentUser.character;
    const alias = given.alias ?? token?.name ?? actor?.name ?? currentUser.name;
    return { scene: canvas.scene?.id ?? null, token: token?.id ?? null, actor: actor?.id ?? null, alias };
  }

  static getWhisperRecipients(name: string): User[] {
    return users.filter((user) => (name.toUpperCase() === "GM" ? user.isGM : user.name === name));
  }

  /** Generation 13 applies the mode option only to a message with rolls. Without the option, no mode is applied. */
  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const mode = getModeOption(options);
    if (mode && (this.isRoll || session.generation >= 14)) applyModeToSource.call(this, mode);
    return undefined;
  }

  /** The text of a chat log export. It uses the stored fields, never `renderHTML`. */
  export(): string {
    const lines = [this.flavor, this.content].map((html) => parseHTML(html).textContent.trim());
    const rolls = this.rolls.map(({ formula, total }) => `${formula} = ${String(total)}`);
    return [`[${new Date(this.timestamp).toISOString()}] ${this.alias}`, ...lines, ...rolls].filter(Boolean).join("\n");
  }

  get alias(): string {
    return this.speaker.alias ?? this.author?.name ?? "";
  }

  get isAuthor(): boolean {
    return this.author === currentUser;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(currentUser.id);
  }

  get isContentVisible(): boolean {
    if (!this.isRoll || this.whisper.length === 0) return this.visible;
    return this.whisper.includes(currentUser.id) || (this.isAuthor && !this.blind);
  }

  override getUserLevel(user: User): number {
    return CONST.DOCUMENT_OWNERSHIP_LEVELS[user === this.author ? "OWNER" : "NONE"];
  }

  /** A data model's own `renderHTML` supplies the whole element, and the hook then gets no context. */
  async renderHTML({ canDelete = currentUser.isGM, canClose = false } = {}): Promise<HTMLElement> {
    const model = this.system as { renderHTML?: (options: Data) => Promise<HTMLElement> };
    if (model.renderHTML) {
      const html = await model.renderHTML({ canDelete, canClose });
      Hooks.callAll("renderChatMessageHTML", this, html);
      return html;
    }
    await Promise.resolve();
    const shown = this.isContentVisible;
    const recipients = this.whisper.map((id) => users.get(id)?.name).join(", ");
    const flavor = shown ? this.flavor : "Rolled in private";
    const header = element(
      "header",
      { class: "message-header" },
      element("h4", { class: "message-sender" }, shown ? this.alias : (this.author?.name ?? "")),
      canDelete && button(icon("trash"), () => this.delete(), { class: "message-delete", "aria-label": "Delete" }),
      shown && recipients !== "" && element("span", { class: "whisper-to" }, `To: ${recipients}`),
      flavor !== "" && element("span", { class: "flavor-text" }, parseHTML(flavor)),
    );
    const content = element("div", { class: "message-content" }, ...contentOf(this));
    const html = element("li", { class: "chat-message message flexcol", "data-message-id": this.id }, header, content);
    html.classList.toggle("whisper", this.whisper.length > 0);
    html.classList.toggle("blind", this.blind);
    Hooks.callAll("renderChatMessageHTML", this, html, { message: this.toObject(), user: currentUser });
    return html;
  }
}

function applyModeToSource(this: ChatMessage, mode?: string): void {
  this.updateSource(applyMessageMode({ whisper: this.whisper }, mode));
}

function rejectApplyRollMode(): never {
  throw new Error("Generation 14 deprecates applyRollMode: use applyMode.");
}

if (session.generation >= 14) {
  Object.assign(ChatMessage, { applyMode: applyMessageMode, applyRollMode: rejectApplyRollMode });
  Object.assign(ChatMessage.prototype, { applyMode: applyModeToSource, applyRollMode: rejectApplyRollMode });
} else {
  Object.assign(ChatMessage, { applyRollMode: applyMessageMode });
  Object.assign(ChatMessage.prototype, { applyRollMode: applyModeToSource });
}
