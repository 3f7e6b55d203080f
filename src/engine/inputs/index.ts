// What a game needs to describe its inputs.
export { AttackFields, AttackKind, Facing, UnitFields } from './common';
export { computed, defaulted, optional, required } from './fields';
export * from './kinds';
export { oneOf } from './one-of';
export { args, input, output, returned } from './shapes';
