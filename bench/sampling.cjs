// What an app would write in place of exact odds: each function plays an attack once and gives the casualties.

const RUNS = 10_000;

const die = (sides) => 1 + Math.floor(Math.random() * sides);

/** Hit on 4+, damage on 4+, and Tough saves on 5+. */
function toughRegulars(dice, models) {
  let lost = 0;
  for (let shot = 0; shot < dice; shot++) if (die(6) >= 4 && die(6) >= 4 && die(6) < 5) lost++;
  return Math.min(lost, models);
}

/** Hit on 4+, hits shared evenly, armour 12 against Anti-tank 15, Firepower 3+, and Remount 4+ for each further bail-out. */
function tanks(dice, teams) {
  let hits = 0;
  let lost = 0;
  for (let shot = 0; shot < dice; shot++) if (die(6) >= 4) hits++;
  for (let team = 0; team < teams; team++) {
    let bails = 0;
    let wrecked = false;
    for (let hit = team; hit < hits; hit += teams) {
      const armour = 12 + die(6);
      if (armour > 15) continue;
      const passed = die(6) >= 3;
      if (armour < 15 && passed) wrecked = true;
      else if (armour < 15 || passed) bails++;
    }
    for (; bails > 1 && !wrecked; bails--) wrecked = die(6) < 4;
    if (wrecked) lost++;
  }
  return lost;
}

function fivesOf(dice, sides) {
  let fives = 0;
  for (let left = dice; left > 0; left--) if (die(sides) >= 5) fives++;
  return fives;
}

/** Hit on 5+ with a D8 and save on 5+ with a D6. Paint rerolls misses, Duplicate Plate rerolls saves, Shield turns them. */
function paintedSquad(dice, { models, paint, plate, shield }) {
  let hits = fivesOf(dice, 8);
  hits += fivesOf(Math.min(paint, dice - hits), 8);
  hits -= fivesOf(hits, 6);
  hits -= fivesOf(Math.min(plate, hits), 6);
  return Math.min(Math.max(hits - shield, 0), models);
}

/** How many of the runs ended in each number of casualties. */
function sampled(play) {
  const counts = new Uint32Array(51);
  for (let run = 0; run < RUNS; run++) counts[play()]++;
  return counts;
}

/** Throws unless every value came up as often as its exact chance says, give or take five standard errors and two runs. */
function checkAgreement(counts, outcomes) {
  counts.forEach((count, value) => {
    const chance = outcomes.find((outcome) => outcome.value === value)?.probability ?? 0;
    if (Math.abs(count - RUNS * chance) > 5 * Math.sqrt(RUNS * chance * (1 - chance)) + 2)
      throw new Error(`${value} casualties came up in ${count} of ${RUNS} runs, but have a chance of ${chance}`);
  });
}

module.exports = { checkAgreement, paintedSquad, sampled, tanks, toughRegulars };
