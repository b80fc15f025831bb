import { everyoneAsked } from "../../engine/questions";
import { listAskingCards, readCard, type CardMessage } from "../../play/cards";
import { isChatShowing } from "../../play/foundry";
import { owns } from "../../play/privacy";
import { template, WindowBase } from "../bases";
import { drawCard } from "./card";

const getWindowId = ({ id }: CardMessage): string => `hardtack-question-${id}`;

/** A GM may answer anything, and is alerted only to what no connected player can answer. */
function isAskedHere(subject: string): boolean {
  const hasPlayer = game.users.some((user) => user.active && !user.isGM && owns(user, subject));
  return game.user.isGM ? !hasPlayer : owns(game.user, subject);
}

/** Shows a card's question to a user whose chat log is not showing. It closes when the question is answered. */
export class QuestionPrompt extends WindowBase {
  static override DEFAULT_OPTIONS = {
    classes: ["hardtack", "question"],
    position: { width: 340 },
    window: { title: "HARDTACK.Card.questionTitle" },
  };

  static override PARTS = { card: { template: template("question") } };

  /** The keys of the questions that this user has been alerted to, by card id. */
  static readonly #alerted = new Map<string, Set<string>>();

  constructor(readonly message: CardMessage) {
    super({ id: getWindowId(message) });
  }

  /** Opens, redraws or closes the prompt for `message`, and plays a sound for a new question. */
  static follow(message: CardMessage): void {
    const card = game.messages.has(message.id) ? readCard(message) : undefined;
    const open = foundry.applications.instances.get(getWindowId(message));
    const decisions = card?.status === "asking" ? everyoneAsked(card.decision) : [];
    const keys = decisions.filter(({ subject }) => isAskedHere(subject)).map(({ key }) => key);
    if (card?.status === "writing") return;
    if (card?.status !== "asking" || !keys.length) {
      QuestionPrompt.#alerted.delete(message.id);
      return void open?.close();
    }
    const alerted = QuestionPrompt.#alerted.get(message.id) ?? new Set();
    const isNew = keys.some((key) => !alerted.has(key));
    QuestionPrompt.#alerted.set(message.id, new Set([...alerted, ...keys]));
    if (isNew) void foundry.audio.AudioHelper.play({ src: CONFIG.sounds.notification });
    // A GM who undoes an old card has scrolled away from the end of the log.
    const isOutOfSight = !isChatShowing() || (game.user.isGM && !!card.correction);
    if (open) void open.render();
    else if (isNew && isOutOfSight) void new QuestionPrompt(message).render({ force: true });
  }

  static followAll(): void {
    for (const message of listAskingCards()) QuestionPrompt.follow(message);
  }

  protected override async _onRender(): Promise<void> {
    const card = await drawCard(this.message);
    // That class would give the card the chat log's light palette, whatever the window's theme.
    card.classList.remove("hardtack");
    this.element.querySelector(".ht-question")?.replaceChildren(card);
  }
}
