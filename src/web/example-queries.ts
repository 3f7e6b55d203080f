/** The tabs that GraphiQL opens with. */
export const EXAMPLE_QUERIES = [
  `# Ten rifles against five Tough regulars. Press the play button.
query Shoot {
  resolveAttack(
    attack: {
      konflikt47: {
        attacker: { models: 10, weapons: [{ name: "Rifle", count: 10 }] }
        target: { models: 5, rules: ["Tough"] }
        distance: 10
        cover: SOFT
      }
    }
    dice: { seed: "turn-1" }
  ) {
    legal
    rulesApplied { name }
    steps { key needs modifiers { value reason } }
    odds(measures: [CASUALTIES]) { mean outcomes { value probability } }
    result { summary rolls { step { key } faces } }
  }
}`,
  `# Add each handful that \`next\` asks for to \`rolled\`, and ask again.
query TableDice {
  resolveAttack(
    attack: {
      konflikt47: {
        attacker: { models: 5, weapons: [{ name: "Rifle", count: 5 }] }
        target: { models: 10 }
        distance: 10
      }
    }
    dice: { rolled: [{ faces: [1, 3, 4, 6, 2] }] }
  ) {
    result { progress next { key text count needs } summary }
  }
}`,
  `query Move {
  legalMoves(
    position: { konflikt47: { unit: { models: 10, rules: ["Slow"] }, at: { x: 30, y: 24, radius: 0.5 } } }
  ) {
    options { kind legal allowance region { area } objections { message } }
  }
}`,
  `query LookUp {
  searchRules(text: "see through smoke", first: 3) {
    reason
    rule { game name text }
  }
  readKeywords(game: SYNAPTIK_TACTICS, text: "AP, Impact (3), Blast(5)") {
    written
    value
    rule { name }
  }
}`,
];
