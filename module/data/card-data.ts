import { CARD_STATUSES, CARD_VERSION } from "../play/cards";
import { choice, text, whole } from "./fields";

const cardSchema = () => ({
  version: whole(CARD_VERSION),
  status: choice(CARD_STATUSES),
  /** The position of its latest step among all commits. A card that waited for an answer is older than that step. */
  sequence: whole(0, 0, Number.MAX_SAFE_INTEGER),
  /** JSON text, because Foundry would merge an object on update and split its UUID keys at the dots. */
  record: text(),
});

type CardSchema = ReturnType<typeof cardSchema>;

export class CardData extends foundry.abstract.TypeDataModel<CardSchema, ChatMessage.Implementation> {
  static override defineSchema(): CardSchema {
    return cardSchema();
  }
}
