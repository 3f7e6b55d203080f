import { actionEntries } from '../actions/entries';
import { armyEntry } from '../army';
import { attackEntries } from '../attack/entries';
import { movementEntries } from '../movement/entries';
import { playEntries } from '../play/entries';

export const coreRules = [...attackEntries, ...actionEntries, ...movementEntries, armyEntry, ...playEntries];
