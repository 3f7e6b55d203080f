import {
  defaulted,
  halves,
  keywords,
  length,
  list,
  nested,
  optional,
  required,
  upTo,
  whole,
} from '../../../src/engine/inputs';
import { checked } from '../../../src/engine/inputs/validate';
import { fromInches, inInches } from '../../../src/engine/inputs/lengths';
import { refusalOf } from '../../support/ask';

class Squad {
  @required(upTo('models'), '') models;
  @defaulted(whole(0, 9), 0, '') pins;
  @optional(halves(0, 5), '') health;
  @optional(length, '') move;
  @defaulted(keywords, [], '') rules;
  @optional(
    list(
      nested(() => Squad),
      2,
    ),
    '',
  )
  passengers;
}

describe('checking input', () => {
  it('takes a null as a field left out', () => {
    expect({ ...checked(Squad, { models: 1, pins: null, health: null, rules: null }) }).toEqual({
      models: 1,
      pins: 0,
      rules: [],
    });
  });

  it.each([
    [{ models: -1 }, 'BAD_USER_INPUT', 'models: -1 is not accepted: give a whole number from 0 to 50'],
    [{ models: 1, pins: 10 }, 'BAD_USER_INPUT', 'pins: 10 is not accepted: give a whole number from 0 to 9'],
    [{ models: 1, health: 0.3 }, 'BAD_USER_INPUT', 'health: 0.3 is not accepted: give a multiple of 0.5 from 0 to 5'],
    [{ models: 1, move: Infinity }, 'BAD_USER_INPUT', 'move: must be a finite number'],
    [{ models: 1, passengers: [{ models: 1 }, { models: -1 }] }, 'BAD_USER_INPUT', 'passengers.1.models: -1'],
    [{ models: '1' }, 'BAD_USER_INPUT', 'models: must be a whole number within 32 bits, not "1"'],
    [{ models: 1, pinz: 1 }, 'BAD_USER_INPUT', 'pinz: "pinz" is not known. Did you mean "pins"?'],
    [{ models: 1, passengers: [{}] }, 'BAD_USER_INPUT', 'passengers.0.models: is required'],
    [{ models: 51 }, 'LIMIT_EXCEEDED', 'models: 51 is past the models limit'],
    [{ models: 1, rules: ['Tough', 'x'.repeat(201)] }, 'LIMIT_EXCEEDED', 'rules.1: '],
  ])('refuses %j', (given, code, message) => {
    expect(refusalOf(() => checked(Squad, given))).toEqual({ code, message: expect.stringContaining(message) });
  });

  it('refuses inputs that nest without end', () => {
    const deep = Array.from({ length: 20 }).reduce((inner) => ({ models: 1, passengers: [inner] }), { models: 1 });
    expect(refusalOf(() => checked(Squad, deep)).code).toBe('LIMIT_EXCEEDED');
  });
});

describe('lengths', () => {
  it('turn from centimetres to exact inches, and come back as they were sent', () => {
    const sent = { models: 5, move: 15.24, passengers: [{ models: 1, move: 10 }] };
    const inches = inInches(Squad, sent, 2.54);
    expect(inches).toMatchObject({ models: 5, move: 6 });
    expect(fromInches(Squad, inches, 2.54)).toEqual(sent);
  });
});
