import type { Data } from "../shared/objects";
import { GRID_SIZE } from "../shared/world";
import { viewScene } from "./canvas";
import type { Collection } from "./collection";
import { CONST } from "./config";
import { session } from "./connection";
import { ClientDocument } from "./document";
import { BooleanField, NumberField, SchemaField, StringField, type Fields } from "./fields";
import { createGrid, type BaseGrid, type GridConfig } from "./grid";
import { readSetting, registeredSettings } from "./settings";
import { baseFields, nameField } from "./sources";
import type { TokenDocument } from "./token";
import { collections } from "./world";

const DIAGONALS_SETTING = "core.gridDiagonals";

export function registerDiagonalsSetting(): void {
  registeredSettings.set(DIAGONALS_SETTING, {
    scope: "world",
    type: Number,
    default: session.manifest.grid?.diagonals ?? CONST.GRID_DIAGONALS.EQUIDISTANT,
    onChange() {
      for (const scene of collections.Scene) scene.reset();
    },
  });
}

export class Scene extends ClientDocument {
  static override readonly documentName = "Scene";
  declare readonly name: string;
  declare readonly active: boolean;
  declare readonly tokens: Collection<TokenDocument>;
  declare grid: BaseGrid;

  static override defineSchema(): Fields {
    const { type = CONST.GRID_TYPES.SQUARE, distance = 1, units = "" } = session.manifest.grid ?? {};
    return {
      ...baseFields("Scene"),
      name: nameField(),
      active: new BooleanField(),
      grid: new SchemaField({
        type: new NumberField({ required: true, initial: type, choices: Object.values(CONST.GRID_TYPES) }),
        size: new NumberField({ required: true, nullable: false, integer: true, min: 20, initial: GRID_SIZE }),
        distance: new NumberField({
          required: true,
          nullable: false,
          initial: distance,
          validate: (value: number) => value > 0,
        }),
        units: new StringField({ required: true, initial: units }),
        // Foundry has only the world setting. This field lets a test override it for one scene.
        diagonals: new NumberField({ choices: Object.values(CONST.GRID_DIAGONALS) }),
      }),
    };
  }

  get isView(): boolean {
    return this === collections.Scene.viewed;
  }

  override prepareBaseData(): void {
    const source = this._source.grid as Omit<GridConfig, "diagonals"> & { diagonals?: number };
    this.grid = createGrid({ ...source, diagonals: source.diagonals ?? Number(readSetting(DIAGONALS_SETTING)) });
  }

  /** Changes the scene of this page only. */
  view(): Promise<this> {
    viewScene(this);
    return Promise.resolve(this);
  }

  /** Makes every page view this scene. */
  async activate(): Promise<this> {
    await Scene.updateDocuments(collections.Scene.map((scene) => ({ _id: scene.id, active: scene === this })));
    return this;
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    if (changed.active === true) viewScene(this);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    if (this.isView) viewScene(undefined);
  }
}
