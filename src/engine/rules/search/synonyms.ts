import { stemsIn } from './words';

/** Words that players of any game use for one another. Those for a single rule are in its `searchTerms`. */
const SYNONYMS = [
  'tank vehicle afv panzer',
  'armour armor plate plating',
  'walker mech robot',
  'infantry soldier troops trooper squad footslogger',
  'cavalry horse mounted rider',
  'motorbike motorcycle bike biker',
  'aircraft plane jet helicopter chopper aeroplane airplane',
  'fly flight flyer flier airborne jetpack',
  'officer commander leader hq',
  'medic doctor corpsman healer apothecary',
  'heal cure revive',
  'repair fix mend',
  'engineer sapper pioneer',
  'sniper marksman sharpshooter',
  'scout recon recce reconnaissance',
  'transport carrier carry apc',
  'embark board mount',
  'disembark dismount unload disgorge',
  'shoot fire shot',
  'melee assault fight cqc cqb h2h brawl',
  'artillery bombardment barrage arty',
  'flame flamethrower flamer',
  'blast explode explosion explosive splash aoe',
  'mine minefield landmine',
  'ammo ammunition',
  'penetration pen ap pierce',
  'damage wound hurt injure',
  'kill destroy slay',
  'save shrug',
  'miss fail',
  'pin suppress suppression',
  'morale leadership bravery courage nerve',
  'fear terror horror scary frighten',
  'flee rout retreat',
  'hide hidden conceal concealment camouflage camo stealth invisible',
  'see sight vision visibility los',
  'night dark darkness',
  'building house',
  'trench foxhole entrench',
  'deploy deployment setup',
  'move movement',
  'fast quick speed',
  'ignore negate bypass',
  'extra additional more bonus',
  'die dice',
  'twice double two',
  'friend friendly ally',
  'enemy opponent foe',
  'water river swim amphibious',
  'parachute paratrooper para airdrop',
  'spell magic',
  'wood forest tree',
  'wall hedge fence obstacle',
  'rough difficult',
  'terrain ground scenery',
  'far distance range',
  'test check',
  'remove recover rid',
  'react reaction interrupt',
  'activate activation',
  'rear behind',
  'side flank',
  'cohesion coherency coherence',
  'army list force roster',
  'win victory',
  'dig dug',
  'run ran sprint',
  'stat profile',
].map(stemsIn);

const OTHER_WORDS = new Map(
  SYNONYMS.flat().map((stem) => {
    const others = SYNONYMS.filter((group) => group.includes(stem)).flat();
    return [stem, [...new Set(others)].filter((other) => other !== stem)];
  }),
);

/** The stems of the other words for a stem. */
export function synonymsOf(stem: string): readonly string[] {
  return OTHER_WORDS.get(stem) ?? [];
}

/** The short forms that stand in names, which cannot be worked out from the names themselves. */
const ABBREVIATIONS = Object.entries({
  AA: 'anti-aircraft',
  AT: 'anti-tank',
  HE: 'high explosive',
  HMG: 'heavy machine gun',
  IR: 'infra-red',
  LMG: 'light machine gun',
  MG: 'machine gun',
  MMG: 'medium machine gun',
  ROF: 'rate of fire',
  SMG: 'submachine gun',
});

/** A name with a short form in it written in full: `Light AT gun` as `Light anti-tank gun`. */
export function spelledOut(name: string): string[] {
  const words = name.split(' ');
  return ABBREVIATIONS.filter(([short]) => words.includes(short)).map(([short, full]) => name.replace(short, full));
}
