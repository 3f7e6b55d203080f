import { actionEntries } from '../actions/entries';
import { forces } from '../army';
import { attackEntries } from '../attack/entries';
import { movementEntries } from '../movement/entries';
import { playEntries } from '../play/entries';

export const coreRules = [...actionEntries, ...movementEntries, ...attackEntries, forces, ...playEntries];
