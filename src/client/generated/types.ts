// Generated from the OpenAPI document by `npm run generate`. Do not edit.
export interface components {
  schemas: {
    /** @description A test, reaction, ability, hazard or piece of upkeep. Set the field of one game. */
    ActionInput: {
      /** @description For Konflikt '47. */
      konflikt47: components['schemas']['Konflikt47ActionInput'];
    };
    /**
     * @description What sort of thing a unit might do.
     *
     *     - `ORDER`: An order that the unit could be given.
     *     - `REACTION`: An answer to an enemy's action.
     *     - `WEAPON`: A weapon that it could use.
     *     - `ACTION`: A test or ability: `name` is the field of the game's action input.
     * @enum {string}
     */
    ActionKind: 'ORDER' | 'REACTION' | 'WEAPON' | 'ACTION';
    /** @description Something that a unit might do now. */
    ActionOption: {
      /** @description What sort of thing it is. */
      kind: components['schemas']['ActionKind'];
      /** @description As a request would name it: an enum value, a weapon's name, or a field of the action input. */
      name: string;
      /** @description Whether the unit may do it now. */
      legal: boolean;
      /** @description Why not. */
      objections: components['schemas']['Objection'][];
      /** @description What doing it would take or cost. */
      note: string | null;
    };
    /** @description An army list. Set the field of one game. */
    ArmyInput: {
      /** @description For Konflikt '47. */
      konflikt47: components['schemas']['Konflikt47ArmyInput'];
    };
    /** @description Whether an army list keeps to the rules. */
    ArmyVerdict: {
      /** @description Whether the rules allow it. */
      legal: boolean;
      /** @description Every reason why not. */
      objections: components['schemas']['Objection'][];
      /** @description The rules that shaped this answer on any branch, whatever the dice; not all that the units have. */
      rulesApplied: components['schemas']['RuleReference'][];
      /** @description The conventions that this answer leaned on. */
      conventions: components['schemas']['Convention'][];
      /** @description What was left out or assumed. */
      warnings: string[];
      /** @description The game's rulesVersion when this answer was given. */
      rulesVersion: string;
      /** @description The sum of its entries' points. */
      points: number;
      /** @description What Umpire could not check, for want of the rule or of a figure in the request. */
      unchecked: string[];
    };
    /** @description An attack. Set the field of one game. */
    AttackInput: {
      /** @description For Konflikt '47. */
      konflikt47: components['schemas']['Konflikt47AttackInput'];
    };
    /**
     * @description How an attack is made.
     *
     *     - `SHOOTING`: Fire at a target.
     *     - `MELEE`: One round of a fight at close quarters.
     *     - `BOMBARDMENT`: Fire at a place, from artillery or a blast.
     * @enum {string}
     */
    AttackKind: 'SHOOTING' | 'MELEE' | 'BOMBARDMENT';
    /** @description A player's decision in mid-ruling. Table dice stop to ask; seeded dice take `byDefault` unless told. */
    Choice: {
      /** @description Stable within a game. */
      key: string;
      /** @description What is to be decided. */
      question: string;
      /** @description The request's path to the unit whose player decides. */
      chooser: string;
      /** @description What may be answered. */
      answers: string[];
      /** @description The answer that odds and seeded dice take unless told. */
      byDefault: string;
    };
    /** @description A player's decision in mid-ruling. */
    ChoiceInput: {
      /** @description The choice's key. */
      key: string;
      /** @description One of its answers. */
      answer: string;
    };
    /** @description A decision that was taken. */
    Chosen: {
      /** @description The choice's key. */
      key: string;
      /** @description The answer taken. */
      answer: string;
    };
    /** @description A question that the known rules leave open, and the answer in force. */
    Convention: {
      /** @description Unique within the game: `strike-order`. */
      key: string;
      /** @description What is open. */
      question: string;
      /** @description The choice in force. */
      choice: string;
      /** @description Every choice, the default first. */
      choices: string[];
    };
    /** @description A choice for one question that the known rules leave open. */
    ConventionInput: {
      /** @description The key of the convention, as `games` lists it. */
      key: string;
      /** @description One of its choices. */
      choice: string;
    };
    /** @description Outcomes that are peculiar to one game. One field is set. */
    Details: {
      /** @description For Konflikt '47. */
      konflikt47: components['schemas']['Konflikt47Details'] | null;
    };
    /** @description Where the dice come from. Only `random` makes an answer unrepeatable. */
    DiceInput: {
      /** @description Dice thrown at the table, in the order that `next` asked for them. Accepts a list of up to 1000. */
      rolled?: components['schemas']['RollInput'][] | null;
      /** @description Rolls whatever `rolled` leaves. The same seed, request and rulesVersion give the same result on any replica. */
      seed?: string | null;
      /** @description As `seed`, with a fresh one that the result returns. */
      random?: boolean | null;
    };
    /**
     * @description How dice are turned into scores.
     *
     *     - `EACH`: Each die is a score of its own.
     *     - `SUM`: Every `dicePerScore` dice, in order, are added up.
     *     - `HIGHEST`: Of every `dicePerScore` dice, in order, the highest counts.
     * @enum {string}
     */
    DiceReading: 'EACH' | 'SUM' | 'HIGHEST';
    /** @description A request whose answer a rule shapes. */
    Example: {
      /** @description The name of a field of Query. */
      query: string;
      /** @description Its arguments. */
      arguments: unknown;
    };
    /** @description A game that Umpire rules on. */
    Game: {
      /** @description Its id. */
      id: components['schemas']['GameId'];
      /** @description Its title. */
      name: string;
      /** @description Its field in inputs and answers that have one for each game: `konflikt47`. */
      field: string;
      /** @description Changes whenever any answer for this game could change. */
      rulesVersion: string;
      /** @description Its open questions, each with its default in force. */
      conventions: components['schemas']['Convention'][];
    };
    /**
     * @description A game that Umpire rules on.
     *
     *     - `KONFLIKT_47`: Konflikt '47
     *     - `COLD_WAR`: Cold War
     *     - `CRUX_EUROPA`: Crux Europa
     *     - `SYNAPTIK_TACTICS`: Synaptik Tactics
     *     - `WW2_OPTIONAL`: WW2 Optional Rules
     * @enum {string}
     */
    GameId: 'KONFLIKT_47' | 'COLD_WAR' | 'CRUX_EUROPA' | 'SYNAPTIK_TACTICS' | 'WW2_OPTIONAL';
    /** @description A Konflikt '47 test or reaction. */
    Konflikt47ActionInput: {
      /** @description A test to obey an order. */
      orderTest: components['schemas']['Konflikt47OrderTestInput'];
    };
    /** @description A Konflikt '47 army. */
    Konflikt47ArmyInput: {
      /** @description The most that it may cost. Accepts a number from 0 to 1000000. */
      pointsLimit?: number | null;
      /** @description Its platoons. Accepts a list of up to 20. */
      platoons: components['schemas']['Konflikt47PlatoonInput'][];
    };
    /** @description A Konflikt '47 attack. */
    Konflikt47AttackInput: {
      /**
       * @description How the attack is made.
       * @default SHOOTING
       */
      kind?: components['schemas']['AttackKind'] | null;
      /** @description The attacker's weapons that take part, by name; one without a name is `weapon 1`, `weapon 2` and so on. Left out, all that may be used together are. Accepts a list of up to 12. */
      using?: string[] | null;
      /** @description The unit that attacks. */
      attacker: components['schemas']['Konflikt47UnitInput'];
      /** @description The unit that is attacked. */
      target: components['schemas']['Konflikt47UnitInput'];
      /** @description From the attacker to the target. Accepts a length from 0 to 10000. */
      distance?: number | null;
    };
    /** @description Outcomes of a Konflikt '47 ruling that an app must act on. */
    Konflikt47Details: {
      /** @description Whether the target failed a morale check and is gone. */
      routed: boolean | null;
    };
    /** @description One unit of a platoon. */
    Konflikt47EntryInput: {
      /** @description The slot that it fills. */
      slot: components['schemas']['Konflikt47Slot'];
      /** @description What it costs. Accepts a number from 0 to 1000000. */
      points: number;
    };
    /** @description A test to obey an order. */
    Konflikt47OrderTestInput: {
      /** @description The unit that is given the order. */
      unit: components['schemas']['Konflikt47UnitInput'];
    };
    /** @description One reinforced platoon. */
    Konflikt47PlatoonInput: {
      /** @description Its units. Accepts a list of up to 200. */
      entries: components['schemas']['Konflikt47EntryInput'][];
    };
    /**
     * @description Sets morale and, for troops, damage value.
     *
     *     - `INEXPERIENCED`: Morale 8, damage value 3.
     *     - `REGULAR`: Morale 9, damage value 4.
     *     - `VETERAN`: Morale 10, damage value 5.
     * @enum {string}
     */
    Konflikt47Quality: 'INEXPERIENCED' | 'REGULAR' | 'VETERAN';
    /** @description A Konflikt '47 unit, and what is going on around it. */
    Konflikt47SituationInput: {
      /** @description The unit. */
      unit: components['schemas']['Konflikt47UnitInput'];
    };
    /**
     * @description A place in the reinforced platoon.
     *
     *     - `TANK`: A tank.
     * @enum {string}
     */
    Konflikt47Slot: 'TANK';
    /** @description A Konflikt '47 squad, team, gun or vehicle. */
    Konflikt47Unit: {
      /** @description The caller's own id for the unit. It comes back unchanged. */
      id: string | null;
      /** @description The caller's own name for the unit. It comes back unchanged. */
      name: string | null;
      /** @description Its special rules, as keywords. */
      rules: string[];
      /** @description Regular, unless a rule such as Green says otherwise. */
      quality: components['schemas']['Konflikt47Quality'] | null;
      /**
       * Format: int32
       * @description Models still in the unit; 0 once it is destroyed.
       */
      models: number;
      /**
       * Format: int32
       * @description Its pin markers.
       */
      pins: number;
      /** @description The weapons that it carries. */
      weapons: components['schemas']['Konflikt47Weapon'][];
    };
    /** @description A Konflikt '47 squad, team, gun or vehicle. */
    Konflikt47UnitInput: {
      /** @description The caller's own id for the unit. It comes back unchanged. */
      id?: string | null;
      /** @description The caller's own name for the unit. It comes back unchanged. */
      name?: string | null;
      /** @description Its special rules, as keywords. Accepts a list of up to 64. */
      rules?: string[] | null;
      /** @description Regular, unless a rule such as Green says otherwise. */
      quality?: components['schemas']['Konflikt47Quality'] | null;
      /**
       * Format: int32
       * @description Models still in the unit; 0 once it is destroyed. Accepts a whole number from 0 to 50.
       */
      models: number;
      /**
       * Format: int32
       * @description Its pin markers. Accepts a whole number from 0 to 99.
       * @default 0
       */
      pins?: number | null;
      /** @description The weapons that it carries. Accepts a list of up to 12. */
      weapons?: components['schemas']['Konflikt47WeaponInput'][] | null;
    };
    /** @description A name from the game's weapon table brings its profile; fields given here override it. */
    Konflikt47Weapon: {
      /** @description Its name. */
      name: string;
      /**
       * Format: int32
       * @description How many the unit has.
       */
      count: number;
      /** @description Its longest range. */
      range: number | null;
      /** @description Its special rules, as keywords. */
      rules: string[];
    };
    /** @description A name from the game's weapon table brings its profile; fields given here override it. */
    Konflikt47WeaponInput: {
      /** @description Its name. */
      name: string;
      /**
       * Format: int32
       * @description How many the unit has. Accepts a whole number from 0 to 600.
       */
      count: number;
      /** @description Its longest range. Accepts a length from 0 to 10000. */
      range?: number | null;
      /** @description Its special rules, as keywords. Accepts a list of up to 64. */
      rules?: string[] | null;
    };
    /** @description What a unit may do now. */
    LegalActions: {
      /** @description Whether the rules allow it. */
      legal: boolean;
      /** @description Every reason why not. */
      objections: components['schemas']['Objection'][];
      /** @description The rules that shaped this answer on any branch, whatever the dice; not all that the units have. */
      rulesApplied: components['schemas']['RuleReference'][];
      /** @description The conventions that this answer leaned on. */
      conventions: components['schemas']['Convention'][];
      /** @description What was left out or assumed. */
      warnings: string[];
      /** @description The game's rulesVersion when this answer was given. */
      rulesVersion: string;
      /** @description Its orders, reactions, weapons and actions, allowed or not. */
      options: components['schemas']['ActionOption'][];
    };
    /**
     * @description A unit of table distance. Hexes are never converted.
     *
     *     - `INCH`: Inches.
     *     - `CM`: Centimetres: 2.54 to the inch, or the game's own factor where it prints one.
     * @enum {string}
     */
    LengthUnit: 'INCH' | 'CM';
    /**
     * @description Something that a ruling counts. A yes-or-no measure is 1 or 0, so its mean is its chance.
     *
     *     - `HITS`: Hits scored on the target, before any save.
     *     - `DAMAGE`: Wounds or health that the target really loses; overkill is not counted.
     *     - `CASUALTIES`: The target's models, members or teams put out by damage, before any morale check.
     *     - `ATTACKER_CASUALTIES`: The attacker's models, members or teams put out by damage, before any morale check.
     *     - `PINS`: Pin markers that the target gains.
     *     - `BAILED_OUT`: The target's tanks that end up bailed out and not destroyed.
     *     - `PINNED`: Yes or no: the target ends up pinned down.
     *     - `MORALE_CHECK`: Yes or no: the target's losses force a morale check.
     *     - `DESTROYED`: Yes or no: the whole target is gone, by whatever cause.
     *     - `SUCCESS`: Yes or no: the test is passed, the ability works, the hazard is avoided.
     *     - `ATTACKER_DAMAGE`: Wounds or health that the attacker really loses.
     *     - `ATTACKER_DESTROYED`: Yes or no: the whole attacker is gone, by whatever cause.
     *     - `ATTACKER_WINS`: Yes or no: the attacker wins the fight.
     *     - `TARGET_WINS`: Yes or no: the target wins the fight.
     *     - `KILLED`: Those of the casualties that are past healing.
     *     - `IMMOBILISED`: Yes or no: the vehicle ends up unable to move, and not destroyed.
     *     - `RECOVERED`: What the unit gets back or is rid of: health healed, pins shed, tanks remounted.
     *     - `TOKENS`: Markers other than pins that the target gains: paint, suppression, smoke.
     *     - `SCORE`: The number rolled, where the action is a plain roll.
     *     - `DISTANCE`: A distance that is rolled for, in the request's unit of length.
     * @enum {string}
     */
    Measure:
      | 'HITS'
      | 'DAMAGE'
      | 'CASUALTIES'
      | 'ATTACKER_CASUALTIES'
      | 'PINS'
      | 'BAILED_OUT'
      | 'PINNED'
      | 'MORALE_CHECK'
      | 'DESTROYED'
      | 'SUCCESS'
      | 'ATTACKER_DAMAGE'
      | 'ATTACKER_DESTROYED'
      | 'ATTACKER_WINS'
      | 'TARGET_WINS'
      | 'KILLED'
      | 'IMMOBILISED'
      | 'RECOVERED'
      | 'TOKENS'
      | 'SCORE'
      | 'DISTANCE';
    /** @description What one measure came to. */
    Measured: {
      /** @description What is counted. */
      measure: components['schemas']['Measure'];
      /** @description Tells the targets apart where an attack has several: the unit's `id`, else its path in the request. */
      unitId: string | null;
      /** @description Its value. */
      value: number;
    };
    /** @description Something that makes a roll easier or harder. The step has already allowed for it. */
    Modifier: {
      /** @description Signed as the game prints it. */
      value: number;
      /** @description Whether it favours whoever rolls. */
      helps: boolean;
      /** @description Its cause. */
      reason: string;
      /** @description The special rule behind it, if any. */
      rule: components['schemas']['RuleReference'] | null;
    };
    /** @description A modifier of your own, for a rule that Umpire does not know. */
    ModifierInput: {
      /** @description The key of the step that it applies to: `to-hit`. */
      step: string;
      /**
       * Format: int32
       * @description Signed as the game prints that step's other modifiers. Accepts a whole number from -20 to 20.
       */
      value: number;
      /** @description Its label, shown with the step. */
      reason: string;
      /** @description Only where the step's `roller` is this one: `attacker`, `target`. */
      roller?: string | null;
      /** @description Only for this weapon. */
      weapon?: string | null;
    };
    /** @description A move that a ruling forces or allows. */
    MoveAfter: {
      /** @description Where the request had the unit. */
      path: string;
      /** @description Whether the unit must make it. */
      forced: boolean;
      /** @description Which way. */
      direction: components['schemas']['MoveDirection'];
      /** @description How far on a measured table; null where the unit's own card decides. */
      distance: number | null;
      /**
       * Format: int32
       * @description How far on a hex board.
       */
      hexes: number | null;
      /** @description Why. */
      reason: string;
    };
    /**
     * @description Which way a unit moves.
     *
     *     - `ANY`: Wherever its player likes.
     *     - `AWAY`: Away from the enemy.
     *     - `FORWARD`: Straight ahead.
     *     - `BACKWARD`: Straight back.
     *     - `SCATTER`: Where a scatter die points.
     * @enum {string}
     */
    MoveDirection: 'ANY' | 'AWAY' | 'FORWARD' | 'BACKWARD' | 'SCATTER';
    /** @description A reason why the rules forbid something. */
    Objection: {
      /** @description Stable, for programs: `OUT_OF_RANGE`. */
      code: string;
      /** @description For the players. */
      message: string;
      /** @description Points into the game's own input: `platoons.0.entries.4`. */
      path: string | null;
      /** @description The special rule that forbids it; null for a core rule. */
      rule: components['schemas']['RuleReference'] | null;
      /** @description Where a count is at fault: the bound that it breaks. */
      limit: number | null;
      /** @description Where a count is at fault: what it came to. */
      actual: number | null;
    };
    /** @description The exact distribution of one measure. */
    Odds: {
      /** @description What is counted. */
      measure: components['schemas']['Measure'];
      /** @description Tells the targets apart where an attack has several: the unit's `id`, else its path in the request. */
      unitId: string | null;
      /** @description The mean of the outcomes. */
      mean: number;
      /** @description Every value that can come up, lowest first. */
      outcomes: components['schemas']['Outcome'][];
    };
    /** @description How the request is to be judged. */
    OptionsInput: {
      /** @description Choices to use in place of the defaults. Accepts a list of up to 100. */
      conventions?: components['schemas']['ConventionInput'][] | null;
      /**
       * @description Refuse, with CONVENTION_NEEDED, to lean on a convention that the caller did not choose.
       * @default false
       */
      strict?: boolean | null;
      /**
       * @description Go on without a keyword that the game does not know, and say so in `warnings`.
       * @default false
       */
      ignoreUnknownRules?: boolean | null;
      /**
       * @description The unit of every table distance in the request and the answer.
       * @default INCH
       */
      lengthUnit?: components['schemas']['LengthUnit'] | null;
      /** @description Refuse, with RULES_CHANGED, if the game's rulesVersion is no longer this one. */
      expectRulesVersion?: string | null;
    };
    /** @description One value that a measure can take. */
    Outcome: {
      /** @description The value. */
      value: number;
      /** @description The chance of exactly this value, from 0 to 1. */
      probability: number;
      /** @description The chance of this value or a higher one. */
      atLeast: number;
    };
    /**
     * @description How far a ruling has got.
     *
     *     - `ROLL_OWED`: Throw the dice that `next` describes, add them to `dice.rolled` and ask again.
     *     - `CHOICE_OWED`: Answer `choice`, add the answer to `choices` and ask again.
     *     - `COMPLETE`: Nothing more is owed.
     * @enum {string}
     */
    Progress: 'ROLL_OWED' | 'CHOICE_OWED' | 'COMPLETE';
    /** @description What happened, as far as the dice and choices go. */
    Result: {
      /** @description Whether anything is still owed. */
      progress: components['schemas']['Progress'];
      /** @description The roll that is owed. */
      next: components['schemas']['Step'] | null;
      /** @description The decision that is owed. */
      choice: components['schemas']['Choice'] | null;
      /** @description The seed that replays these dice. */
      seed: string | null;
      /** @description The algorithm that turned the seed into dice. */
      generator: string | null;
      /** @description The handfuls thrown so far, in order. */
      rolls: components['schemas']['Roll'][];
      /** @description Once complete: the decisions taken, defaults included. */
      choices: components['schemas']['Chosen'][];
      /** @description Empty until the ruling is complete. */
      measures: components['schemas']['Measured'][];
      /** @description What happened, or what is owed, in a line. */
      summary: string;
      /** @description Once complete: every unit of the request as it now stands, to be sent back in the next one. */
      units: components['schemas']['UnitAfter'][];
      /** @description Once a fight is complete: who won this round. */
      winner: components['schemas']['Winner'] | null;
      /** @description Once complete: the moves that units must or may now make. */
      moves: components['schemas']['MoveAfter'][];
      /** @description Once complete: other outcomes that an app must act on. */
      details: components['schemas']['Details'] | null;
    };
    /** @description One handful that has been thrown. */
    Roll: {
      /** @description What it was for. */
      step: components['schemas']['Step'];
      /** @description Null where the players only counted successes. */
      faces: number[] | null;
      /**
       * Format: int32
       * @description Null where the roll has nothing to reach.
       */
      successes: number | null;
    };
    /** @description One handful thrown at the table. */
    RollInput:
      | {
          /** @description The face of each die, in order. Accepts a list of up to 20000. */
          faces: number[];
        }
      | {
          /**
           * Format: int32
           * @description How many succeeded. It serves wherever the faces themselves do not matter. Accepts a whole number from 0 to 20000.
           */
          successes: number;
        };
    /**
     * @description Where a request names a rule.
     *
     *     - `UNIT`: Named in a unit's `rules`.
     *     - `WEAPON`: Named in a weapon's `rules`.
     *     - `EFFECT`: Named in a unit's `effects` while it is working on that unit.
     *     - `FACTION`: Named as a unit's `faction`.
     *     - `SITUATION`: Never named: it applies when the rest of the request calls for it.
     * @enum {string}
     */
    RulePlace: 'UNIT' | 'WEAPON' | 'EFFECT' | 'FACTION' | 'SITUATION';
    /** @description A rule that an answer mentions. Look it up for its text. */
    RuleReference: {
      /** @description Unique across games: `konflikt-47/sniper`. */
      id: string;
      /** @description The game that it belongs to. */
      game: components['schemas']['GameId'];
      /** @description Its name. */
      name: string;
    };
    /** @description Where a rule is published. */
    RuleSource: {
      /** @description The book or document. */
      title: string;
      /**
       * Format: int32
       * @description The page, where it is known.
       */
      page: number | null;
    };
    /** @description The value that a keyword is written with. */
    RuleValue: {
      /** @description Its sort. */
      kind: components['schemas']['RuleValueKind'];
      /** @description The values accepted, in words. */
      accepted: string;
      /** @description Whether the keyword is always refused without one. */
      required: boolean;
    };
    /**
     * @description A sort of keyword value.
     *
     *     - `WHOLE_NUMBER`: A count or an amount: `Blast (3)`.
     *     - `HALVES`: An amount in steps of a half: `Block (0.5)`.
     *     - `ROLL`: A score to reach: `Assault 4+`.
     *     - `DIE`: The size of a die: `Charge (6)`.
     *     - `DICE`: Dice to roll: `HE (2D6)`.
     *     - `TEXT`: A word: `Variable (Energy)`.
     * @enum {string}
     */
    RuleValueKind: 'WHOLE_NUMBER' | 'HALVES' | 'ROLL' | 'DIE' | 'DICE' | 'TEXT';
    /** @description A ruling: the plan, its odds, and what the dice made of it. */
    Ruling: {
      /** @description Whether the rules allow it. */
      legal: boolean;
      /** @description Every reason why not. */
      objections: components['schemas']['Objection'][];
      /** @description The rules that shaped this answer on any branch, whatever the dice; not all that the units have. */
      rulesApplied: components['schemas']['RuleReference'][];
      /** @description The conventions that this answer leaned on. */
      conventions: components['schemas']['Convention'][];
      /** @description What was left out or assumed. */
      warnings: string[];
      /** @description The game's rulesVersion when this answer was given. */
      rulesVersion: string;
      /** @description The whole plan, enough to finish the ruling at the table without asking again. */
      steps: components['schemas']['Step'][];
      /** @description Exact, never sampled, and independent of `dice`; an unanswered choice takes its default. Computed only when asked for. */
      odds?: components['schemas']['Odds'][];
      /** @description What happened. Null when the ruling is not legal. */
      result: components['schemas']['Result'] | null;
    };
    /** @description A unit, and what is going on around it. Set the field of one game. */
    SituationInput: {
      /** @description For Konflikt '47. */
      konflikt47: components['schemas']['Konflikt47SituationInput'];
    };
    /** @description A named rule, in Umpire's own words. */
    SpecialRule: {
      /** @description Unique across games: `konflikt-47/sniper`. */
      id: string;
      /** @description The game that it belongs to. */
      game: components['schemas']['GameId'];
      /** @description Its name. */
      name: string;
      /** @description Other names that are read as this rule. */
      aliases: string[];
      /** @description What it does. */
      text: string;
      /** @description Where a request names it. */
      belongsOn: components['schemas']['RulePlace'][];
      /** @description The value that it takes; null if it takes none. */
      value: components['schemas']['RuleValue'] | null;
      /** @description Rules of the same game that bear on it. */
      related: components['schemas']['RuleReference'][];
      /** @description Where it is published. */
      source: components['schemas']['RuleSource'];
      /** @description Set where another edition or book uses the name differently. */
      editionNote: string | null;
      /** @description A request whose answer this rule shapes. Null only for a rule left to a referee. */
      example: components['schemas']['Example'] | null;
    };
    /** @description One line of a ruling: a roll, a choice, or a remark. */
    Step: {
      /** @description Stable within a game: `to-hit`. */
      key: string;
      /** @description What to do, for the players. */
      text: string;
      /** @description What must be so for the step to be reached; null if it always is. */
      when: string | null;
      /** @description The key of the roll whose dice lead to this one. */
      follows: string | null;
      /** @description The request's path to the unit whose player rolls: `attacker`, `target`, `unit`. */
      roller: string | null;
      /** @description The weapon that the roll is for. */
      weapon: string | null;
      /**
       * Format: int32
       * @description The size of the dice; null where nothing is rolled. For a D2 or D3, give the halved score.
       */
      sides: number | null;
      /**
       * Format: int32
       * @description How many dice. Null while the number depends on an earlier roll.
       */
      count: number | null;
      /** @description How the dice are read. */
      reading: components['schemas']['DiceReading'] | null;
      /**
       * Format: int32
       * @description How many dice make one score: 2 for 2D6.
       */
      dicePerScore: number | null;
      /**
       * Format: int32
       * @description The natural roll to reach, or not to exceed where low rolls are good.
       */
      needs: number | null;
      /** @description Whether `needs` is a roll not to exceed. */
      lowIsGood: boolean;
      /** @description Whether earlier rolls can change `needs`, as `text` explains. `next` always has the exact figure. */
      varies: boolean;
      /** @description Whether `successes` may be refused in place of `faces`. Exact in `next`. */
      facesMatter: boolean;
      /** @description In `next` and `rolls`, where one handful is for several targets: whom each score is for. */
      owners: string[] | null;
      /** @description What went into `needs`. */
      modifiers: components['schemas']['Modifier'][];
      /** @description Set where the step is a decision. */
      choice: components['schemas']['Choice'] | null;
    };
    /** @description A unit, ready to be sent in the next request. One field is set. */
    Unit: {
      /** @description For Konflikt '47. */
      konflikt47: components['schemas']['Konflikt47Unit'] | null;
    };
    /** @description A unit as a ruling leaves it. */
    UnitAfter: {
      /** @description Where the request had it: `attacker`, `target`, `nearTarget.0`, `unit`. */
      path: string;
      /** @description The unit. A destroyed one has no models left. */
      unit: components['schemas']['Unit'];
    };
    /**
     * @description Who won a fight.
     *
     *     - `ATTACKER`: The attacker won.
     *     - `TARGET`: The target won.
     *     - `DRAW`: Neither side won.
     * @enum {string}
     */
    Winner: 'ATTACKER' | 'TARGET' | 'DRAW';
    /** @description Why a request could not be judged (RFC 9457). */
    Problem: {
      type: string;
      title: string;
      status: number;
      /**
       * @description The same as GraphQL's `extensions.code`.
       * @enum {string}
       */
      code:
        | 'BAD_USER_INPUT'
        | 'UNAUTHENTICATED'
        | 'NOT_FOUND'
        | 'METHOD_NOT_ALLOWED'
        | 'RULES_CHANGED'
        | 'UNKNOWN_RULE'
        | 'CONVENTION_NEEDED'
        | 'UNREADABLE_FILE'
        | 'LIMIT_EXCEEDED'
        | 'RATE_LIMITED'
        | 'INTERNAL_SERVER_ERROR'
        | 'OVERLOADED';
      /** @description What is wrong, and what would be accepted. */
      detail: string;
      /** @description Where in the request the fault lies: `attack.konflikt47.target.rules.0`. */
      path?: string;
      /** @description Near misses for an unknown name. */
      suggestions?: string[];
      /** @description The name of the limit that was passed. */
      limit?: string;
    };
    GamesArguments: Record<string, never>;
    GamesAnswer: components['schemas']['Game'][];
    SpecialRulesArguments: {
      /** @description The game. */
      game: components['schemas']['GameId'];
    };
    SpecialRulesAnswer: components['schemas']['SpecialRule'][];
    SpecialRuleArguments: {
      /** @description The game. */
      game: components['schemas']['GameId'];
      /** @description The rule's id, name or alias, with or without a value. */
      keyword: string;
    };
    SpecialRuleAnswer: components['schemas']['SpecialRule'];
    ResolveAttackArguments: {
      /** @description How the request is to be judged. */
      options?: components['schemas']['OptionsInput'] | null;
      /** @description Left out, nothing is rolled and the result names the first roll. */
      dice?: components['schemas']['DiceInput'] | null;
      /** @description The players' decisions so far. Accepts a list of up to 50. */
      choices?: components['schemas']['ChoiceInput'][] | null;
      /** @description Modifiers of your own. Accepts a list of up to 24. */
      modifiers?: components['schemas']['ModifierInput'][] | null;
      /** @description The attack. */
      attack: components['schemas']['AttackInput'];
    };
    ResolveAttackAnswer: components['schemas']['Ruling'];
    ResolveActionArguments: {
      /** @description How the request is to be judged. */
      options?: components['schemas']['OptionsInput'] | null;
      /** @description Left out, nothing is rolled and the result names the first roll. */
      dice?: components['schemas']['DiceInput'] | null;
      /** @description The players' decisions so far. Accepts a list of up to 50. */
      choices?: components['schemas']['ChoiceInput'][] | null;
      /** @description Modifiers of your own. Accepts a list of up to 24. */
      modifiers?: components['schemas']['ModifierInput'][] | null;
      /** @description The action. */
      action: components['schemas']['ActionInput'];
    };
    ResolveActionAnswer: components['schemas']['Ruling'];
    LegalActionsArguments: {
      /** @description How the request is to be judged. */
      options?: components['schemas']['OptionsInput'] | null;
      /** @description The unit and its situation. */
      situation: components['schemas']['SituationInput'];
    };
    LegalActionsAnswer: components['schemas']['LegalActions'];
    ValidateArmyArguments: {
      /** @description How the request is to be judged. */
      options?: components['schemas']['OptionsInput'] | null;
      /** @description The army. */
      army: components['schemas']['ArmyInput'];
    };
    ValidateArmyAnswer: components['schemas']['ArmyVerdict'];
  };
  responses: never;
  parameters: never;
  requestBodies: never;
  headers: never;
  pathItems: never;
}
export type ActionInput = components['schemas']['ActionInput'];
export type ActionKind = components['schemas']['ActionKind'];
export type ActionOption = components['schemas']['ActionOption'];
export type ArmyInput = components['schemas']['ArmyInput'];
export type ArmyVerdict = components['schemas']['ArmyVerdict'];
export type AttackInput = components['schemas']['AttackInput'];
export type AttackKind = components['schemas']['AttackKind'];
export type Choice = components['schemas']['Choice'];
export type ChoiceInput = components['schemas']['ChoiceInput'];
export type Chosen = components['schemas']['Chosen'];
export type Convention = components['schemas']['Convention'];
export type ConventionInput = components['schemas']['ConventionInput'];
export type Details = components['schemas']['Details'];
export type DiceInput = components['schemas']['DiceInput'];
export type DiceReading = components['schemas']['DiceReading'];
export type Example = components['schemas']['Example'];
export type Game = components['schemas']['Game'];
export type GameId = components['schemas']['GameId'];
export type Konflikt47ActionInput = components['schemas']['Konflikt47ActionInput'];
export type Konflikt47ArmyInput = components['schemas']['Konflikt47ArmyInput'];
export type Konflikt47AttackInput = components['schemas']['Konflikt47AttackInput'];
export type Konflikt47Details = components['schemas']['Konflikt47Details'];
export type Konflikt47EntryInput = components['schemas']['Konflikt47EntryInput'];
export type Konflikt47OrderTestInput = components['schemas']['Konflikt47OrderTestInput'];
export type Konflikt47PlatoonInput = components['schemas']['Konflikt47PlatoonInput'];
export type Konflikt47Quality = components['schemas']['Konflikt47Quality'];
export type Konflikt47SituationInput = components['schemas']['Konflikt47SituationInput'];
export type Konflikt47Slot = components['schemas']['Konflikt47Slot'];
export type Konflikt47Unit = components['schemas']['Konflikt47Unit'];
export type Konflikt47UnitInput = components['schemas']['Konflikt47UnitInput'];
export type Konflikt47Weapon = components['schemas']['Konflikt47Weapon'];
export type Konflikt47WeaponInput = components['schemas']['Konflikt47WeaponInput'];
export type LegalActions = components['schemas']['LegalActions'];
export type LengthUnit = components['schemas']['LengthUnit'];
export type Measure = components['schemas']['Measure'];
export type Measured = components['schemas']['Measured'];
export type Modifier = components['schemas']['Modifier'];
export type ModifierInput = components['schemas']['ModifierInput'];
export type MoveAfter = components['schemas']['MoveAfter'];
export type MoveDirection = components['schemas']['MoveDirection'];
export type Objection = components['schemas']['Objection'];
export type Odds = components['schemas']['Odds'];
export type OptionsInput = components['schemas']['OptionsInput'];
export type Outcome = components['schemas']['Outcome'];
export type Progress = components['schemas']['Progress'];
export type Result = components['schemas']['Result'];
export type Roll = components['schemas']['Roll'];
export type RollInput = components['schemas']['RollInput'];
export type RulePlace = components['schemas']['RulePlace'];
export type RuleReference = components['schemas']['RuleReference'];
export type RuleSource = components['schemas']['RuleSource'];
export type RuleValue = components['schemas']['RuleValue'];
export type RuleValueKind = components['schemas']['RuleValueKind'];
export type Ruling = components['schemas']['Ruling'];
export type SituationInput = components['schemas']['SituationInput'];
export type SpecialRule = components['schemas']['SpecialRule'];
export type Step = components['schemas']['Step'];
export type Unit = components['schemas']['Unit'];
export type UnitAfter = components['schemas']['UnitAfter'];
export type Winner = components['schemas']['Winner'];
export type Problem = components['schemas']['Problem'];
export type GamesArguments = components['schemas']['GamesArguments'];
export type GamesAnswer = components['schemas']['GamesAnswer'];
export type SpecialRulesArguments = components['schemas']['SpecialRulesArguments'];
export type SpecialRulesAnswer = components['schemas']['SpecialRulesAnswer'];
export type SpecialRuleArguments = components['schemas']['SpecialRuleArguments'];
export type SpecialRuleAnswer = components['schemas']['SpecialRuleAnswer'];
export type ResolveAttackArguments = components['schemas']['ResolveAttackArguments'];
export type ResolveAttackAnswer = components['schemas']['ResolveAttackAnswer'];
export type ResolveActionArguments = components['schemas']['ResolveActionArguments'];
export type ResolveActionAnswer = components['schemas']['ResolveActionAnswer'];
export type LegalActionsArguments = components['schemas']['LegalActionsArguments'];
export type LegalActionsAnswer = components['schemas']['LegalActionsAnswer'];
export type ValidateArmyArguments = components['schemas']['ValidateArmyArguments'];
export type ValidateArmyAnswer = components['schemas']['ValidateArmyAnswer'];
