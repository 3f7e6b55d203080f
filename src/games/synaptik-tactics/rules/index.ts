import type { Rule } from '../hooks';
import { advancedDeploy } from './advanced-deploy';
import { ap } from './ap';
import { blast } from './blast';
import { bulky } from './bulky';
import { burnthrough } from './burnthrough';
import { charge } from './charge';
import { cleave } from './cleave';
import { climb } from './climb';
import { command } from './command';
import { consume } from './consume';
import { costly } from './costly';
import { deepDeploy } from './deep-deploy';
import { delayedDeploy } from './delayed-deploy';
import { deployableCover } from './deployable-cover';
import { disruptor } from './disruptor';
import { dualStrike } from './dual-strike';
import { duplicatePlate } from './duplicate-plate';
import { emplacement } from './emplacement';
import { encourage } from './encourage';
import { engineer } from './engineer';
import { crashers } from './factions/crashers';
import { florna } from './factions/florna';
import { highborn } from './factions/highborn';
import { khalifate } from './factions/khalifate';
import { pterrodii } from './factions/pterrodii';
import { shogunate } from './factions/shogunate';
import { swarm } from './factions/swarm';
import { warhounds } from './factions/warhounds';
import { feeding } from './feeding';
import { flying } from './flying';
import { getDownSir } from './get-down-sir';
import { headhunter } from './headhunter';
import { heavyArmor } from './heavy-armor';
import { highCalibre } from './high-calibre';
import { hitAndRun } from './hit-and-run';
import { impact } from './impact';
import { medic } from './medic';
import { mortal } from './mortal';
import { openTopped } from './open-topped';
import { paintTheTarget } from './paint-the-target';
import { rally } from './rally';
import { repeating } from './repeating';
import { safeAndSound } from './safe-and-sound';
import { shield } from './shield';
import { spawn } from './spawn';
import { stealth } from './stealth';
import { suppressing } from './suppressing';
import { tactical } from './tactical';
import { titan } from './titan';
import { transport } from './transport';
import { variable } from './variable';
import { vehicle } from './vehicle';
import { volley } from './volley';

/** In the order of effects. Where a point takes one answer, the earlier rule's counts. */
export const rules: readonly Rule[] = [
  // Sizing the pool
  blast,
  charge,
  burnthrough,
  dualStrike,
  // The attack roll
  ap,
  repeating,
  paintTheTarget,
  suppressing,
  // Cover, and who takes the hits
  deployableCover,
  stealth,
  volley,
  getDownSir,
  headhunter,
  // Saves
  heavyArmor,
  duplicatePlate,
  highCalibre,
  shield,
  disruptor,
  variable,
  // Wounds
  impact,
  cleave,
  medic,
  engineer,
  costly,
  mortal,
  // Melee
  consume,
  feeding,
  hitAndRun,
  // Moving
  flying,
  titan,
  vehicle,
  climb,
  // Transports
  transport,
  bulky,
  openTopped,
  safeAndSound,
  // Orders
  command,
  tactical,
  rally,
  encourage,
  emplacement,
  // Deploying
  advancedDeploy,
  delayedDeploy,
  deepDeploy,
  spawn,
  // Factions
  crashers,
  florna,
  highborn,
  khalifate,
  pterrodii,
  shogunate,
  swarm,
  warhounds,
];
