/** A picture for each card. A summoning spell shows what it summons. */
import { art } from "../../front/dom.js";
import { drawOwnEmblem } from "../../front/shared/own-emblem.js";

const CARDS = {
  anchor: "anchornaut",
  antlers: "blood-shaman",
  anvil: "iron-worker",
  arrows: "redirect transfer",
  blades: "coal-roarkwin one-hundred-blades shadow-counter",
  bow: "blood-archer",
  butterfly: "butterfly-monk",
  cards: "sleight-of-hand abundance",
  cobra: "maeoni-viper",
  cup: "blood-transfer molten-gold",
  dagger: "shadow-strike",
  demon: "false-demon",
  die: "call-upon-the-realms hidden-power shifting-mist",
  doll: "living-doll",
  drop: "small-sacrifice sympathy-pain",
  eye: "steady-gaze fear",
  fist: "close-combat",
  flame: "rose-fire-dancer purge",
  hammer: "hammer-knight",
  heart: "undying-heart",
  helm: "leech-warrior",
  jaguar: "blue-jaguar",
  key: "open-memories bound-soul",
  lock: "seal",
  lyre: "saria-guideman",
  mirror: "reflections-in-the-water strange-copy",
  moon: "noah-redmoon fade-away",
  mouse: "gilder",
  owl: "three-eyed-owl",
  puppet: "blood-puppet",
  raven: "seaside-raven",
  return: "resummon",
  rhino: "iron-rhino",
  rise: "strengthen empower massive-growth",
  scissors: "cut-the-strings",
  shield: "protect spiked-armor golden-veil",
  sight: "stormwind-sniper",
  skull: "chant-of-revenge final-cry",
  snake: "silver-snake",
  spider: "sleeping-widow sleeping-widows",
  spirit: "mist-spirit",
  sun: "expand-energy refresh bring-forth",
  swirl: "mist-typhoon hypnotize",
  thorns: "jessa-na-ni",
  tower: "cover",
  tree: "root-armor",
  violin: "enchanted-violinist",
  wave: "aradel-summergaard out-of-the-mist",
  wolf: "masked-wolf",
};
const EMBLEMS = new Map(Object.entries(CARDS).flatMap(([emblem, keys]) => keys.split(" ").map((key) => [key, emblem])));

/**
 * A card that has no picture, such as one that a variant invents, shows its initial.
 * @param {{ key: string }} face
 */
export function drawEmblem({ key }) {
  const subject = key.replace(/^summon-/, "");
  const emblem = EMBLEMS.get(subject);
  return emblem ? art(`ashes-emblem-${emblem}`, "ff-ashes-emblem") : drawOwnEmblem(subject, "ff-ashes-emblem");
}
