// The attacks that are timed. Their figures are for measuring, and are no unit's card.

/** Over half range, so that rifles hit on 4+. */
const rifles = (dice, models) => ({
  konflikt47: {
    attacker: { models: Math.min(dice, 50), weapons: [{ name: 'Rifle', count: dice }] },
    target: { models, rules: ['Tough'] },
    distance: 18,
  },
});

const platoon = (teams) => ({ type: 'TANK', teams, hitOn: 4, remount: 4, front: 12, side: 7, top: 1 });

function tankGuns(dice, teams) {
  const gun = { name: 'Gun', count: 10, range: 32, haltedRof: dice / 10, movingRof: 1, antiTank: 15, firepower: 3 };
  return { coldWar: { attacker: { ...platoon(10), weapons: [gun] }, target: platoon(teams), distance: 12 } };
}

const paintedFire = (dice, { models, paint, plate, shield }) => ({
  synaptikTactics: {
    attacker: { models: 20, weapons: [{ name: 'Rifle', count: 20, attacks: dice / 20 }] },
    target: { models, saveDie: 6, paintTokens: paint, rules: [`Shield (${shield})`, `Duplicate Plate (${plate})`] },
    band: 'STANDARD',
  },
});

const PAINTED = { models: 24, paint: 5, plate: 3, shield: 3 };

module.exports = { PAINTED, paintedFire, platoon, rifles, tankGuns };
