import { reachOf } from "../../engine/hands";
import { canAct } from "../../engine/procedures/actions";
import type { Behaviour } from "../../engine/ruleset";

const COVER = { half: 2, threeQuarters: 5, total: 5 };

export const range: Behaviour = {
  on: {
    attackDeclared({ weapon, target, ranged, distance, test, command }, context) {
      const normal = ranged ? (weapon.range.normal ?? Infinity) : reachOf(weapon);
      const most = ranged ? (weapon.range.long ?? normal) : normal;
      if (distance > most) context.limit("tooFar", { target: target.name, weapon: weapon.name, distance, most });
      if (command.cover === "total") context.limit("totalCover", { target: target.name });
      if (!ranged) return;
      if (distance > normal) test.edges.push({ ...context.source("longRange"), side: "disadvantage" });
      // With no word on who else is near, only a target known to be at arm's length counts.
      const threatened = command.threatened ?? ((command.distance ?? Infinity) <= 5 && canAct(context, target));
      if (threatened) test.edges.push({ ...context.source("enemyNear"), side: "disadvantage" });
    },
    attackAimed({ ac, command }, context) {
      if (command.cover) ac.push(context.term("cover", COVER[command.cover]));
    },
  },
};
