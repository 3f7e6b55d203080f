// Generated from the OpenAPI document by `npm run generate`. Do not edit.
export interface components {
  schemas: {
    /** @description A test, reaction, ability, hazard or piece of upkeep. Set the field of one game. */
    ActionInput:
      | {
          /** @description For Konflikt '47. */
          konflikt47: components['schemas']['Konflikt47ActionInput'];
        }
      | {
          /** @description For Cold War. */
          coldWar: components['schemas']['ColdWarActionInput'];
        }
      | {
          /** @description For Crux Europa. */
          cruxEuropa: components['schemas']['CruxEuropaActionInput'];
        }
      | {
          /** @description For Synaptik Tactics. */
          synaptikTactics: components['schemas']['SynaptikTacticsActionInput'];
        }
      | {
          /** @description For WW2 Optional Rules. */
          ww2Optional: components['schemas']['Ww2OptionalActionInput'];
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
    /** @description The players' own say. No rule is asked, and an `amended` event records it. */
    AmendInput: {
      /** @description Why, for the event. */
      reason: string;
      /** @description The unit to change. Given alone, it has Umpire ask afresh about distances and cover to that unit. */
      unitId?: string | null;
      /** @description The unit as it should be. It replaces the whole unit. */
      unit?: components['schemas']['UnitInput'] | null;
      /** @description Where its first base should be; the others stand round it. */
      at?: components['schemas']['PlacementInput'] | null;
      /** @description The hex that it should be in. */
      hex?: components['schemas']['HexInput'] | null;
      /** @description The transport that it should be in. */
      aboard?: string | null;
      /** @description Takes it off the table, or on a real table puts it back. */
      whereabouts?: components['schemas']['Whereabouts'] | null;
      /** @description The player whose score `points` changes. */
      player?: string | null;
      /** @description Added to that player's score. Accepts a number from -1000000 to 1000000. */
      points?: number | null;
    };
    /** @description The answer to one prompt. */
    AnswerInput:
      | {
          /** @description An option's id. */
          choose: string;
        }
      | {
          /** @description Put the first base here. Umpire finds the routes and brings the others along, as near as the rules allow. */
          at: components['schemas']['PlacementInput'];
        }
      | {
          /** @description Put the unit in this hex. Umpire finds the route. */
          hex: components['schemas']['HexInput'];
        }
      | {
          /** @description Or give every base's route. A base that has none stays where it is. */
          route: components['schemas']['MoveInput'];
        }
      | {
          /** @description The dice that were thrown. */
          roll: components['schemas']['RollInput'];
        }
      | {
          /** @description In place of table dice: Umpire rolls the rest of this ruling, or makes this draw, from this seed. */
          seed: string;
        }
      | {
          /** @description A distance or a figure. Accepts a number from -1000000000 to 1000000000. */
          number: number;
        }
      | {
          /** @description The players' own say, at any prompt: a slip, a house rule, something that Umpire does not cover. */
          amend: components['schemas']['AmendInput'];
        };
    /** @description An army, ready to be sent to `validateArmy`. One field is set. */
    Army: {
      /** @description For Konflikt '47. */
      konflikt47: components['schemas']['Konflikt47Army'] | null;
      /** @description For Cold War. */
      coldWar: components['schemas']['ColdWarArmy'] | null;
    };
    /** @description An army list. Set the field of one game. */
    ArmyInput:
      | {
          /** @description For Konflikt '47. */
          konflikt47: components['schemas']['Konflikt47ArmyInput'];
        }
      | {
          /** @description For Cold War. */
          coldWar: components['schemas']['ColdWarArmyInput'];
        }
      | {
          /** @description For Crux Europa. */
          cruxEuropa: components['schemas']['CruxEuropaArmyInput'];
        }
      | {
          /** @description For Synaptik Tactics. */
          synaptikTactics: components['schemas']['SynaptikTacticsArmyInput'];
        }
      | {
          /** @description For WW2 Optional Rules. */
          ww2Optional: components['schemas']['Ww2OptionalArmyInput'];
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
      /** @description What was left out, assumed or estimated. */
      warnings: string[];
      /** @description The game's rulesVersion when this answer was given. */
      rulesVersion: string;
      /** @description The sum of its entries' points. */
      points: number;
      /** @description What Umpire could not check, for want of the rule or of a figure in the request. */
      unchecked: string[];
    };
    /** @description An attack. Set the field of one game. */
    AttackInput:
      | {
          /** @description For Konflikt '47. */
          konflikt47: components['schemas']['Konflikt47AttackInput'];
        }
      | {
          /** @description For Cold War. */
          coldWar: components['schemas']['ColdWarAttackInput'];
        }
      | {
          /** @description For Crux Europa. */
          cruxEuropa: components['schemas']['CruxEuropaAttackInput'];
        }
      | {
          /** @description For Synaptik Tactics. */
          synaptikTactics: components['schemas']['SynaptikTacticsAttackInput'];
        }
      | {
          /** @description For WW2 Optional Rules. */
          ww2Optional: components['schemas']['Ww2OptionalAttackInput'];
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
    /** @description Part of a unit's state, in one form for every game. */
    Badge: {
      /** @description Stable, for icons and translation: `pins`. */
      key: string;
      /** @description For the players. */
      label: string;
      /** @description Null for a state that is simply so. */
      value: string | null;
    };
    /** @description A round base on a measured table. */
    Base: {
      /** @description Along the table's width. */
      x: number;
      /** @description Along the table's height. */
      y: number;
      /** @description Its radius. */
      radius: number;
      /** @description The way it faces, in degrees: 0 points along +x, and 90 along +y. */
      heading: number | null;
    };
    /** @description One base's move. */
    BaseMove: {
      /** @description The route's length, with what it pays to cross terrain. Null where there is no route, or the base is set down. */
      cost: number | null;
      /** @description What this route may cost, given the ground that it takes; null where there is no limit. */
      allowance: number | null;
      /** @description On a measured table: the way points after the start. */
      points: components['schemas']['Point'][] | null;
      /** @description On a hex board: the hexes after the start. */
      hexes: components['schemas']['ReachableHex'][] | null;
      /** @description For a base that steers by pivots: the way it ends up facing. */
      heading: number | null;
      /** @description The rolls that this route calls for. */
      tests: components['schemas']['MoveTest'][];
      /** @description On a measured table: the terrain that the base touches. */
      crossed: components['schemas']['Crossing'][];
      /** @description For a charge: the enemies that it ends in reach of. */
      enemies: components['schemas']['PieceReference'][];
      /** @description Whether it ends near enough to its leader; null without a command distance or the unit's other bases. */
      inCommand: boolean | null;
    };
    /** @description The route of another of the unit's bases. */
    BaseMoveInput: {
      /** @description Where it starts. */
      at: components['schemas']['PlacementInput'];
      /** @description Its way points after the start. Accepts a list of up to 250. */
      points: components['schemas']['PointInput'][];
      /** @description It is the unit's leader. If no base is, the position's own base is. */
      leader?: boolean | null;
    };
    /**
     * @description How sure a core rule is.
     *
     *     - `STATED`: All that it gives as fact was seen in a source for this game and edition.
     *     - `BORROWED`: Some of it was seen only for another edition, or for the game that this one builds on.
     *     - `ASSUMED`: Some of it is Umpire's own reading, where no source was found.
     * @enum {string}
     */
    Certainty: 'STATED' | 'BORROWED' | 'ASSUMED';
    CheckMoveArguments: {
      /** @description How the request is to be judged. */
      options?: components['schemas']['OptionsInput'] | null;
      /** @description The unit and the board. */
      position: components['schemas']['PositionInput'];
      /** @description The move. */
      move: components['schemas']['MoveInput'];
    };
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
    /** @description A Cold War test, order or piece of upkeep. */
    ColdWarActionInput:
      | {
          /** @description Crews try to get back into their bailed-out tanks. */
          remount: components['schemas']['ColdWarUnitActionInput'];
        }
      | {
          /** @description A pinned unit tries to recover. */
          rally: components['schemas']['ColdWarUnitActionInput'];
        }
      | {
          /** @description The test of a unit that is not in Good Spirits. */
          lastStand: components['schemas']['ColdWarLastStandInput'];
        }
      | {
          /** @description Whether a formation fights on. No die is rolled. */
          formationLastStand: components['schemas']['ColdWarFormationStandInput'];
        }
      | {
          /** @description The roll for reserves to arrive. */
          reserves: components['schemas']['ColdWarTurnRollInput'];
        }
      | {
          /** @description The roll for strike aircraft to arrive. */
          aircraftArrival: components['schemas']['ColdWarUnitActionInput'];
        }
      | {
          /** @description The roll for dawn to break or night to fall. */
          changeOfLight: components['schemas']['ColdWarTurnRollInput'];
        }
      | {
          /** @description The order for a short move that keeps Halted ROF. */
          blitz: components['schemas']['ColdWarUnitActionInput'];
        }
      | {
          /** @description The order for a short move after shooting. */
          shootAndScoot: components['schemas']['ColdWarUnitActionInput'];
        }
      | {
          /** @description The order for an extra move straight ahead. */
          followMe: components['schemas']['ColdWarUnitActionInput'];
        }
      | {
          /** @description The order that eases Cross checks. */
          crossHere: components['schemas']['ColdWarUnitActionInput'];
        }
      | {
          /** @description The order to dig foxholes. */
          digIn: components['schemas']['ColdWarUnitActionInput'];
        }
      | {
          /** @description Cross checks for one piece of difficult terrain. */
          crossCheck: components['schemas']['ColdWarCrossCheckInput'];
        }
      | {
          /** @description The roll for how far a unit sees at night. */
          nightVisibility: components['schemas']['ColdWarUnitActionInput'];
        }
      | {
          /** @description A battery's one smoke screen of the game. */
          smokeBombardment: components['schemas']['ColdWarSmokeBombardmentInput'];
        }
      | {
          /** @description The defenders' one roll to fight back after a round of an assault. */
          counterattack: components['schemas']['ColdWarCounterattackInput'];
        }
      | {
          /** @description The end of the move of a unit that has lost an assault. */
          breakOff: components['schemas']['ColdWarBreakOffInput'];
        }
      | {
          /** @description The end of the unit's own turn: clears what expires, and settles whether it has Gone to Ground. */
          endOfTurn: components['schemas']['ColdWarUnitActionInput'];
        }
      | {
          /** @description Getting into a transport. */
          mount: components['schemas']['ColdWarMountInput'];
        }
      | {
          /** @description Getting out of a transport. */
          dismount: components['schemas']['ColdWarTransportInput'];
        }
      | {
          /** @description The saves of passengers whose vehicles were lost to defensive fire, a break-off or a Last Stand. */
          escape: components['schemas']['ColdWarEscapeInput'];
        }
      | {
          /** @description Teams that move in one minefield. */
          crossMinefield: components['schemas']['ColdWarMinefieldInput'];
        }
      | {
          /** @description Tanks that stand in a minefield clear it, in place of moving. */
          clearMinefield: components['schemas']['ColdWarUnitActionInput'];
        }
      | {
          /** @description A battery's one minefield of the game. */
          layMines: components['schemas']['ColdWarSpecialFireInput'];
        };
    /** @description A Cold War force: its formations and their support. */
    ColdWarArmy: {
      /** @description The most that it may cost. */
      pointsLimit: number | null;
      /** @description Its formations. */
      formations: components['schemas']['ColdWarFormation'][];
      /** @description The support boxes of its force diagram. Left out, support is not checked against any. */
      supportBoxes: components['schemas']['ColdWarBox'][] | null;
      /** @description Its support units. */
      support: components['schemas']['ColdWarEntry'][];
    };
    /** @description A Cold War force: its formations and their support. */
    ColdWarArmyInput: {
      /** @description The most that it may cost. Accepts a number from 0 to 1000000. */
      pointsLimit?: number | null;
      /** @description Its formations. Accepts a list of up to 20. */
      formations: components['schemas']['ColdWarFormationInput'][];
      /** @description The support boxes of its force diagram. Left out, support is not checked against any. Accepts a list of up to 200. */
      supportBoxes?: components['schemas']['ColdWarBoxInput'][] | null;
      /** @description Its support units. Accepts a list of up to 200. */
      support?: components['schemas']['ColdWarEntryInput'][] | null;
    };
    /** @description Cold War shooting, a bombardment, or one round of an assault. */
    ColdWarAttackInput: {
      /**
       * @description How the attack is made.
       * @default SHOOTING
       */
      kind?: components['schemas']['AttackKind'] | null;
      /** @description The attacker's weapons that take part, by name; one without a name is `weapon 1`, `weapon 2` and so on. Left out, all that may be used together are. Accepts a list of up to 12. */
      using?: string[] | null;
      /** @description The unit that attacks. */
      attacker: components['schemas']['ColdWarUnitInput'];
      /** @description The unit that is attacked. */
      target: components['schemas']['ColdWarUnitInput'];
      /** @description To the target or the aiming point. In an assault, the length of the charge: 0 is already in contact. Accepts a length from 0 to 10000. */
      distance?: number | null;
      /**
       * @description Where the shots strike. SIDE and REAR both meet Side armour, get round a Gun Shield, and are out of the arc of defensive fire.
       * @default FRONT
       */
      facing?: components['schemas']['Facing'] | null;
      /**
       * @description The attacker cannot see the target. It may then only bombard, with a spotter or by a repeat.
       * @default false
       */
      outOfSight?: boolean | null;
      /**
       * Format: int32
       * @description For shooting: how many teams fire, the rest holding their fire. Left out, all that can. Accepts a whole number from 1 to 50.
       */
      teamsFiring?: number | null;
      /**
       * @description The target is concealed.
       * @default false
       */
      concealed?: boolean | null;
      /**
       * @description The target is in bulletproof cover. Under a bombardment, merely being behind terrain is not.
       * @default false
       */
      bulletproofCover?: boolean | null;
      /**
       * @description The shots pass through a smoke marker, or the template lies over smoke.
       * @default false
       */
      throughSmoke?: boolean | null;
      /**
       * @description The shots pass through a smoke bombardment's screen.
       * @default false
       */
      throughSmokeScreen?: boolean | null;
      /**
       * @description It is night.
       * @default false
       */
      night?: boolean | null;
      /**
       * @description The target or aiming point is not wholly in front of the attacker.
       * @default false
       */
      outOfArc?: boolean | null;
      /**
       * @description For shooting: friendly teams are in the line of fire.
       * @default false
       */
      overFriends?: boolean | null;
      /**
       * @description For shooting: smoke ammunition is fired, which places markers and does no harm.
       * @default false
       */
      firingSmoke?: boolean | null;
      /** @description The target's team that takes the first hit: the name of one of its `teamTypes` or weapons. */
      aimAt?: string | null;
      /** @description For shooting: the defender tries Mistaken Target, to swap the first team's hits with those of a team so named. */
      mistakenFor?: string | null;
      /**
       * Format: int32
       * @description How many of the target's teams can take hits: in shooting, those in range and sight and within 6" of the first; in an assault, those in contact. Left out, all can. Accepts a whole number from 1 to 50.
       */
      validTargets?: number | null;
      /** @description Units that ride in the target, seated evenly among its teams. Accepts a list of up to 5. */
      passengers?: components['schemas']['ColdWarUnitInput'][] | null;
      /**
       * Format: int32
       * @description For a bombardment: how many of the target's teams lie under the template. Accepts a whole number from 0 to 50.
       */
      teamsUnderTemplate?: number | null;
      /**
       * Format: int32
       * @description For a bombardment: the attempt on which it ranged in this turn. Left out, ranging in is rolled. Not a repeat bombardment. Accepts a whole number from 1 to 3.
       */
      rangedInOn?: number | null;
      /**
       * @description For a bombardment: it repeats on the aiming point that it has already ranged in on.
       * @default false
       */
      repeat?: boolean | null;
      /** @description For a bombardment: the team that spots, if it is not of the battery. */
      spotter?: components['schemas']['ColdWarUnitInput'] | null;
      /**
       * @description For a bombardment: the spotter cannot see the aiming point, which only a repeat allows.
       * @default false
       */
      unseen?: boolean | null;
      /**
       * Format: int32
       * @description For a bombardment: how many of the spotter's three attempts other batteries have used this turn. Accepts a whole number from 0 to 3.
       * @default 0
       */
      attemptsUsed?: number | null;
      /**
       * @description For a bombardment: the template lies over terrain.
       * @default false
       */
      overTerrain?: boolean | null;
      /** @description For a bombardment: from the template to the nearest friendly team. Left out, it is far enough. Accepts a length from 0 to 10000. */
      nearestFriend?: number | null;
      /**
       * @description For an assault: the attacker was assaulted, and has passed its test to counterattack.
       * @default false
       */
      counterattacking?: boolean | null;
      /**
       * Format: int32
       * @description For an assault: how many of the attacker's teams get into the fight. Left out, all that may. Accepts a whole number from 1 to 50.
       */
      teamsInContact?: number | null;
      /**
       * Format: int32
       * @description For an assault: how many of the target's teams are within 4" of the attacker, those in contact included. Left out, all are. Accepts a whole number from 1 to 50.
       */
      teamsInReach?: number | null;
      /**
       * @description For an assault: the attacker charges out of terrain, so it is concealed from defensive fire and may sneak up.
       * @default false
       */
      fromTerrain?: boolean | null;
      /** @description For an assault: the target's weapons that give defensive fire, by name; an empty list holds fire. Left out, the most dangerous do. Accepts a list of up to 12. */
      defendingWith?: string[] | null;
      /** @description For an assault: the target's friends within 8" of the attacker, which add their defensive fire. Accepts a list of up to 24. */
      nearTarget?: components['schemas']['ColdWarUnitInput'][] | null;
      /** @description For an assault: how many teams are within 8" of the attacker and see it, first of the target and then of each of `nearTarget`. Only those give defensive fire. Left out, all do. Accepts a list of up to 50, each a whole number from 0 to 50. */
      teamsDefending?: number[] | null;
      /**
       * @description For an assault: the attacker could reach a team of `nearTarget` that can fight, within 4". Beating the target does not then win.
       * @default false
       */
      nearTargetInReach?: boolean | null;
    };
    /** @description A unit of Cold War, and the weapons that it uses in a matchup. */
    ColdWarAttackerInput: {
      /** @description The caller's own id for the unit. It comes back unchanged. */
      id?: string | null;
      /** @description The caller's own name for the unit. It comes back unchanged. */
      name?: string | null;
      /** @description Its special rules, as keywords. Accepts a list of up to 64. */
      rules?: string[] | null;
      /** @description What kind of teams it has. */
      type: components['schemas']['ColdWarUnitType'];
      /**
       * Format: int32
       * @description Teams still on the table, bailed-out ones included; 0 once the unit is destroyed. Accepts a whole number from 0 to 50.
       */
      teams: number;
      /** @description For a mixed unit: the teams that differ from the rest. Accepts a list of up to 12. */
      teamTypes?: components['schemas']['ColdWarTeamTypeInput'][] | null;
      /**
       * Format: int32
       * @description Its Is Hit On number. Accepts a whole number from 2 to 6.
       */
      hitOn?: number | null;
      /**
       * Format: int32
       * @description A tank's Front armour. Accepts a whole number from 0 to 40.
       */
      front?: number | null;
      /**
       * Format: int32
       * @description A tank's Side armour, which covers its rear too. Accepts a whole number from 0 to 40.
       */
      side?: number | null;
      /**
       * Format: int32
       * @description A tank's Top armour. Accepts a whole number from 0 to 40.
       */
      top?: number | null;
      /**
       * Format: int32
       * @description The save of anything but an armoured tank. Left out, infantry save on 3+, with a warning. Accepts a whole number from 1 to 6.
       */
      save?: number | null;
      /**
       * Format: int32
       * @description Its Courage, for Follow Me. Accepts a whole number from 1 to 6.
       */
      courage?: number | null;
      /**
       * Format: int32
       * @description Its Morale, for a Last Stand. Accepts a whole number from 1 to 6.
       */
      morale?: number | null;
      /**
       * Format: int32
       * @description The score on which a crew gets back into its tank. Accepts a whole number from 1 to 6.
       */
      remount?: number | null;
      /**
       * Format: int32
       * @description The score on which it recovers from being pinned down. Accepts a whole number from 1 to 6.
       */
      rally?: number | null;
      /**
       * Format: int32
       * @description Its Skill, for movement orders and ranging in. Accepts a whole number from 1 to 6.
       */
      skill?: number | null;
      /**
       * Format: int32
       * @description Its score to hit in an assault. Accepts a whole number from 1 to 6.
       */
      assault?: number | null;
      /**
       * Format: int32
       * @description The score on which it fights back in an assault. Accepts a whole number from 1 to 6.
       */
      counterattack?: number | null;
      /**
       * Format: int32
       * @description The score that passes a Cross check; 1 for AUTO. Accepts a whole number from 1 to 6.
       */
      cross?: number | null;
      /** @description Its speeds. */
      speeds?: components['schemas']['ColdWarSpeedsInput'] | null;
      /** @description The weapons that it carries. Accepts a list of up to 12. */
      weapons?: components['schemas']['ColdWarWeaponInput'][] | null;
      /** @description For a whole game: the name of its formation. A support unit has none. */
      formation?: string | null;
      /**
       * @description For a whole game: it is its formation's HQ, and has the Formation Commander.
       * @default false
       */
      commander?: boolean | null;
      /**
       * Format: int32
       * @description How many of its tanks are bailed out. Accepts a whole number from 0 to 50.
       * @default 0
       */
      bailedOut?: number | null;
      /**
       * Format: int32
       * @description How many teams it has lost in this game. Accepts a whole number from 0 to 999.
       * @default 0
       */
      teamsLost?: number | null;
      /**
       * @description It is pinned down.
       * @default false
       */
      pinned?: boolean | null;
      /**
       * @description It is Gone to Ground, which counts only while it is also concealed.
       * @default false
       */
      goneToGround?: boolean | null;
      /**
       * @description It is in foxholes, and so concealed and in bulletproof cover.
       * @default false
       */
      dugIn?: boolean | null;
      /**
       * @description Its Formation Commander is within 6" and in sight of its leader or, for a remount, of the tank.
       * @default false
       */
      nearCommander?: boolean | null;
      /**
       * @description It moved this turn. The short move of a passed Blitz does not count.
       * @default false
       */
      moved?: boolean | null;
      /** @description How far it moved this turn, which limits a charge. Accepts a length from 0 to 10000. */
      distanceMoved?: number | null;
      /**
       * @description It moved at a Dash speed this turn.
       * @default false
       */
      dashed?: boolean | null;
      /**
       * @description The teams that act are Out of Command.
       * @default false
       */
      outOfCommand?: boolean | null;
      /** @description The movement order that it was given this turn. */
      order?: components['schemas']['ColdWarOrder'] | null;
      /**
       * @description It failed the test for that order.
       * @default false
       */
      orderFailed?: boolean | null;
      /**
       * @description It shot at a ground target or bombarded this turn.
       * @default false
       */
      shot?: boolean | null;
      /** @description Its teams that have fired, and so may not again this turn. Accepts a list of up to 50. */
      fired?: components['schemas']['ColdWarFiredInput'][] | null;
      /**
       * @description That fire was more than it could have given on the move, which rules out a charge.
       * @default false
       */
      shotHalted?: boolean | null;
      /**
       * @description It launched an assault this turn.
       * @default false
       */
      assaulted?: boolean | null;
      /** @description The weapons that it has fired at aircraft since its last turn ended, by name. Accepts a list of up to 12. */
      firedAtAircraft?: string[] | null;
      /**
       * @description It dashed in its last turn, so a Gun Shield does not cover it.
       * @default false
       */
      dashedLastTurn?: boolean | null;
      /**
       * @description It fired in its last turn, so it is seen at any range at night.
       * @default false
       */
      shotLastTurn?: boolean | null;
      /** @description How far it sees tonight, as rolled this turn. Accepts a length from 0 to 10000. */
      nightSight?: number | null;
      /**
       * Format: int32
       * @description Hits that it has taken in this Shooting Step, which add up to pin it. Accepts a whole number from 0 to 99.
       * @default 0
       */
      hitsThisStep?: number | null;
      /**
       * Format: int32
       * @description Teams that it has lost in this Shooting Step, which still count towards its size for pinning. Accepts a whole number from 0 to 50.
       * @default 0
       */
      lostThisStep?: number | null;
      /** @description Whether it has a ranged-in marker on the table. Left out, a repeat bombardment is taken on trust. */
      rangedIn?: boolean | null;
      /**
       * @description It has fired its one smoke bombardment of the game.
       * @default false
       */
      smokeBombardmentUsed?: boolean | null;
      /** @description It has laid its one minefield of the game. */
      mineletsUsed?: boolean | null;
      /**
       * @description It is aboard a transport.
       * @default false
       */
      mounted?: boolean | null;
      /**
       * Format: int32
       * @description For vehicles with a Milan or Dragon Mount: how many missile teams ride in them. Accepts a whole number from 0 to 50.
       */
      missileTeamsAboard?: number | null;
      /** @description For helicopters: it has landed this turn, as it does to load or unload. */
      landed?: boolean | null;
      /**
       * @description It has mounted or dismounted this turn.
       * @default false
       */
      transferred?: boolean | null;
      /** @description The kind of move that its last ruling ordered or allowed. */
      moveOwed?: components['schemas']['ColdWarOwedMove'] | null;
      /** @description The attacker's weapons that take part, by name; one without a name is `weapon 1`, `weapon 2` and so on. Left out, all that may be used together are. Accepts a list of up to 12. */
      using?: string[] | null;
    };
    /** @description A box of a force diagram, which holds one unit. List it again for each further box of the same name. */
    ColdWarBox: {
      /** @description What entries call it. */
      name: string;
      /** @description Whether it must be filled. */
      kind: components['schemas']['ColdWarBoxKind'];
      /** @description The names of the entries that it offers. Left out, it takes any. */
      offers: string[] | null;
    };
    /** @description A box of a force diagram, which holds one unit. List it again for each further box of the same name. */
    ColdWarBoxInput: {
      /** @description What entries call it. */
      name: string;
      /**
       * @description Whether it must be filled.
       * @default OPTIONAL
       */
      kind?: components['schemas']['ColdWarBoxKind'] | null;
      /** @description The names of the entries that it offers. Left out, it takes any. Accepts a list of up to 64. */
      offers?: string[] | null;
    };
    /**
     * @description Whether a box of a force diagram must be filled.
     *
     *     - `HQ`: The formation's headquarters, which it must have.
     *     - `COMPULSORY`: A black box.
     *     - `OPTIONAL`: A grey box, or a support box.
     * @enum {string}
     */
    ColdWarBoxKind: 'HQ' | 'COMPULSORY' | 'OPTIONAL';
    /** @description The end of the move of a unit that has lost an assault. */
    ColdWarBreakOffInput: {
      /** @description The unit. */
      unit: components['schemas']['ColdWarUnitInput'];
      /**
       * Format: int32
       * @description How many of its teams, bailed-out tanks included, are still within 6" of the attackers. Accepts a whole number from 0 to 50.
       * @default 0
       */
      teamsCaught?: number | null;
    };
    /** @description The defenders' one roll to fight back after a round of an assault. */
    ColdWarCounterattackInput: {
      /** @description The unit. */
      unit: components['schemas']['ColdWarUnitInput'];
      /** @description The other defending units, which share the roll. Accepts a list of up to 24. */
      nearby?: components['schemas']['ColdWarUnitInput'][] | null;
    };
    /** @description Cross checks for one piece of difficult terrain. */
    ColdWarCrossCheckInput: {
      /** @description The unit. */
      unit: components['schemas']['ColdWarUnitInput'];
      /**
       * Format: int32
       * @description How many of its teams cross. Left out, all that can move. Accepts a whole number from 1 to 50.
       */
      teams?: number | null;
      /**
       * @description After Cross Here: the teams cross within 6" of where their leader does.
       * @default true
       */
      nearLeader?: boolean | null;
    };
    /** @description Outcomes of a Cold War ruling that an app must act on. */
    ColdWarDetails: {
      /**
       * Format: int32
       * @description The attempt on which a battery ranged in. Send it as `rangedInOn` for other units under the template.
       */
      rangedInOn: number | null;
      /**
       * Format: int32
       * @description Smoke markers to place on the target.
       */
      smokeMarkers: number | null;
      /** @description The length of the smoke screen to lay from the aiming point. */
      smokeScreen: number | null;
      /** @description Whether defensive fire stopped the charge. */
      chargeStopped: boolean | null;
      /** @description The paths of the defenders that fight back. Each now attacks with `counterattacking`. */
      counterattacking: string[] | null;
      /**
       * Format: int32
       * @description Teams that failed their Cross check, and end their move.
       */
      teamsStopped: number | null;
      /** @description Whether the minefield is to be taken off the table. */
      minefieldCleared: boolean | null;
      /**
       * Format: int32
       * @description Units that arrive from reserve.
       */
      unitsArriving: number | null;
    };
    /** @description One unit of a Cold War army. */
    ColdWarEntry: {
      /** @description Its name. */
      name: string | null;
      /** @description What it costs. */
      points: number;
      /** @description The name of the box that it fills. Left out, the box that offers it or has its name. */
      box: string | null;
      /** @description The unit itself, whose keywords are then checked. */
      unit: components['schemas']['ColdWarUnit'] | null;
    };
    /** @description One unit of a Cold War army. */
    ColdWarEntryInput: {
      /** @description Its name. */
      name?: string | null;
      /** @description What it costs. Accepts a number from 0 to 1000000. */
      points: number;
      /** @description The name of the box that it fills. Left out, the box that offers it or has its name. */
      box?: string | null;
      /** @description The unit itself, whose keywords are then checked. */
      unit?: components['schemas']['ColdWarUnitInput'] | null;
    };
    /** @description The saves of passengers whose vehicles were lost to defensive fire, a break-off or a Last Stand. */
    ColdWarEscapeInput: {
      /** @description The unit. */
      unit: components['schemas']['ColdWarUnitInput'];
      /** @description The unit of vehicles or aircraft. */
      transport: components['schemas']['ColdWarUnitInput'];
      /**
       * Format: int32
       * @description How many teams were in those vehicles. Left out, all were. Accepts a whole number from 1 to 50.
       */
      teams?: number | null;
    };
    /** @description Teams that have fired this turn. */
    ColdWarFired: {
      /** @description The name of the weapon that they fired. */
      weapon: string;
      /**
       * Format: int32
       * @description How many they are. A vehicle that fired several machine-guns is counted once.
       */
      teams: number;
      /** @description It was a bombardment, which may still be ruled on for other units under its template. */
      bombardment: boolean;
    };
    /** @description Teams that have fired this turn. */
    ColdWarFiredInput: {
      /** @description The name of the weapon that they fired. */
      weapon: string;
      /**
       * Format: int32
       * @description How many they are. A vehicle that fired several machine-guns is counted once. Accepts a whole number from 0 to 50.
       */
      teams: number;
      /**
       * @description It was a bombardment, which may still be ruled on for other units under its template.
       * @default false
       */
      bombardment?: boolean | null;
    };
    /** @description A formation: a company of platoons, or a battalion of companies. */
    ColdWarFormation: {
      /** @description Its name. */
      name: string | null;
      /** @description The boxes of its diagram. Left out, its units are not checked against any. */
      boxes: components['schemas']['ColdWarBox'][] | null;
      /** @description Its units. */
      entries: components['schemas']['ColdWarEntry'][];
    };
    /** @description A formation: a company of platoons, or a battalion of companies. */
    ColdWarFormationInput: {
      /** @description Its name. */
      name?: string | null;
      /** @description The boxes of its diagram. Left out, its units are not checked against any. Accepts a list of up to 200. */
      boxes?: components['schemas']['ColdWarBoxInput'][] | null;
      /** @description Its units. Accepts a list of up to 200. */
      entries: components['schemas']['ColdWarEntryInput'][];
    };
    /** @description Whether a formation fights on. No die is rolled. */
    ColdWarFormationStandInput: {
      /** @description Its units on the table or in reserve, with its HQ and without transports. Accepts a list of up to 24. */
      units: components['schemas']['ColdWarUnitInput'][];
    };
    /** @description The test of a unit that is not in Good Spirits. */
    ColdWarLastStandInput: {
      /** @description The unit. */
      unit: components['schemas']['ColdWarUnitInput'];
      /**
       * Format: int32
       * @description How many of its teams are In Command and not bailed out. Left out, all that are not bailed out. Accepts a whole number from 0 to 50.
       */
      teamsInCommand?: number | null;
    };
    /** @description Attacks in Cold War. Every field but the lists is as in an attack, and holds for every cell. */
    ColdWarMatchupsInput: {
      /**
       * @description How the attack is made.
       * @default SHOOTING
       */
      kind?: components['schemas']['AttackKind'] | null;
      /** @description The units that attack. Accepts a list of 1 to 100. */
      attackers: components['schemas']['ColdWarAttackerInput'][];
      /** @description The units that each of them attacks. Accepts a list of 1 to 100. */
      targets: components['schemas']['ColdWarUnitInput'][];
      /** @description The distances to try each pair at. Accepts a list of 1 to 100. */
      distances?: number[] | null;
      /**
       * @description Where the shots strike. SIDE and REAR both meet Side armour, get round a Gun Shield, and are out of the arc of defensive fire.
       * @default FRONT
       */
      facing?: components['schemas']['Facing'] | null;
      /**
       * @description The attacker cannot see the target. It may then only bombard, with a spotter or by a repeat.
       * @default false
       */
      outOfSight?: boolean | null;
      /**
       * Format: int32
       * @description For shooting: how many teams fire, the rest holding their fire. Left out, all that can. Accepts a whole number from 1 to 50.
       */
      teamsFiring?: number | null;
      /**
       * @description The target is concealed.
       * @default false
       */
      concealed?: boolean | null;
      /**
       * @description The target is in bulletproof cover. Under a bombardment, merely being behind terrain is not.
       * @default false
       */
      bulletproofCover?: boolean | null;
      /**
       * @description The shots pass through a smoke marker, or the template lies over smoke.
       * @default false
       */
      throughSmoke?: boolean | null;
      /**
       * @description The shots pass through a smoke bombardment's screen.
       * @default false
       */
      throughSmokeScreen?: boolean | null;
      /**
       * @description It is night.
       * @default false
       */
      night?: boolean | null;
      /**
       * @description The target or aiming point is not wholly in front of the attacker.
       * @default false
       */
      outOfArc?: boolean | null;
      /**
       * @description For shooting: friendly teams are in the line of fire.
       * @default false
       */
      overFriends?: boolean | null;
      /**
       * @description For shooting: smoke ammunition is fired, which places markers and does no harm.
       * @default false
       */
      firingSmoke?: boolean | null;
      /** @description The target's team that takes the first hit: the name of one of its `teamTypes` or weapons. */
      aimAt?: string | null;
      /** @description For shooting: the defender tries Mistaken Target, to swap the first team's hits with those of a team so named. */
      mistakenFor?: string | null;
      /**
       * Format: int32
       * @description How many of the target's teams can take hits: in shooting, those in range and sight and within 6" of the first; in an assault, those in contact. Left out, all can. Accepts a whole number from 1 to 50.
       */
      validTargets?: number | null;
      /** @description Units that ride in the target, seated evenly among its teams. Accepts a list of up to 5. */
      passengers?: components['schemas']['ColdWarUnitInput'][] | null;
      /**
       * Format: int32
       * @description For a bombardment: how many of the target's teams lie under the template. Accepts a whole number from 0 to 50.
       */
      teamsUnderTemplate?: number | null;
      /**
       * Format: int32
       * @description For a bombardment: the attempt on which it ranged in this turn. Left out, ranging in is rolled. Not a repeat bombardment. Accepts a whole number from 1 to 3.
       */
      rangedInOn?: number | null;
      /**
       * @description For a bombardment: it repeats on the aiming point that it has already ranged in on.
       * @default false
       */
      repeat?: boolean | null;
      /** @description For a bombardment: the team that spots, if it is not of the battery. */
      spotter?: components['schemas']['ColdWarUnitInput'] | null;
      /**
       * @description For a bombardment: the spotter cannot see the aiming point, which only a repeat allows.
       * @default false
       */
      unseen?: boolean | null;
      /**
       * Format: int32
       * @description For a bombardment: how many of the spotter's three attempts other batteries have used this turn. Accepts a whole number from 0 to 3.
       * @default 0
       */
      attemptsUsed?: number | null;
      /**
       * @description For a bombardment: the template lies over terrain.
       * @default false
       */
      overTerrain?: boolean | null;
      /** @description For a bombardment: from the template to the nearest friendly team. Left out, it is far enough. Accepts a length from 0 to 10000. */
      nearestFriend?: number | null;
      /**
       * @description For an assault: the attacker was assaulted, and has passed its test to counterattack.
       * @default false
       */
      counterattacking?: boolean | null;
      /**
       * Format: int32
       * @description For an assault: how many of the attacker's teams get into the fight. Left out, all that may. Accepts a whole number from 1 to 50.
       */
      teamsInContact?: number | null;
      /**
       * Format: int32
       * @description For an assault: how many of the target's teams are within 4" of the attacker, those in contact included. Left out, all are. Accepts a whole number from 1 to 50.
       */
      teamsInReach?: number | null;
      /**
       * @description For an assault: the attacker charges out of terrain, so it is concealed from defensive fire and may sneak up.
       * @default false
       */
      fromTerrain?: boolean | null;
      /** @description For an assault: the target's weapons that give defensive fire, by name; an empty list holds fire. Left out, the most dangerous do. Accepts a list of up to 12. */
      defendingWith?: string[] | null;
      /** @description For an assault: the target's friends within 8" of the attacker, which add their defensive fire. Accepts a list of up to 24. */
      nearTarget?: components['schemas']['ColdWarUnitInput'][] | null;
      /** @description For an assault: how many teams are within 8" of the attacker and see it, first of the target and then of each of `nearTarget`. Only those give defensive fire. Left out, all do. Accepts a list of up to 50, each a whole number from 0 to 50. */
      teamsDefending?: number[] | null;
      /**
       * @description For an assault: the attacker could reach a team of `nearTarget` that can fight, within 4". Beating the target does not then win.
       * @default false
       */
      nearTargetInReach?: boolean | null;
    };
    /** @description Teams that move in one minefield. */
    ColdWarMinefieldInput: {
      /** @description The unit. */
      unit: components['schemas']['ColdWarUnitInput'];
      /**
       * Format: int32
       * @description How many of its teams do. Left out, all that can move. Accepts a whole number from 1 to 50.
       */
      teams?: number | null;
      /** @description The units that ride in them. Accepts a list of up to 4. */
      passengers?: components['schemas']['ColdWarUnitInput'][] | null;
    };
    /** @description Getting into a transport. */
    ColdWarMountInput: {
      /** @description The unit. */
      unit: components['schemas']['ColdWarUnitInput'];
      /** @description The unit of vehicles or aircraft. */
      transport: components['schemas']['ColdWarUnitInput'];
      /** @description The units that are aboard already. Accepts a list of up to 4. */
      passengers?: components['schemas']['ColdWarUnitInput'][] | null;
      /** @description From the furthest team to a vehicle. Left out, the teams are taken to reach one. Accepts a length from 0 to 10000. */
      distance?: number | null;
    };
    /**
     * @description A movement order. A unit may have one a turn.
     *
     *     - `BLITZ`: A short move that keeps Halted ROF.
     *     - `SHOOT_AND_SCOOT`: A short move after shooting.
     *     - `FOLLOW_ME`: An extra move straight ahead.
     *     - `CROSS_HERE`: An easier Cross check.
     *     - `DIG_IN`: Foxholes in place of a move.
     * @enum {string}
     */
    ColdWarOrder: 'BLITZ' | 'SHOOT_AND_SCOOT' | 'FOLLOW_ME' | 'CROSS_HERE' | 'DIG_IN';
    /**
     * @description A move that a ruling has ordered or allowed.
     *
     *     - `COUNTERATTACK`: Back into contact.
     *     - `BREAK_OFF`: Away from an assault that it has lost.
     *     - `FALL_BACK`: Back from a charge that was stopped.
     *     - `CONSOLIDATE`: After an assault that it has won.
     *     - `DISEMBARK`: Out of its transport.
     *     - `BAIL_OUT`: Out of a transport that has been destroyed.
     * @enum {string}
     */
    ColdWarOwedMove: 'COUNTERATTACK' | 'BREAK_OFF' | 'FALL_BACK' | 'CONSOLIDATE' | 'DISEMBARK' | 'BAIL_OUT';
    /** @description One team of a Cold War unit on the table. */
    ColdWarPositionInput: {
      /** @description The table. Left out, it is bare and 72 by 48 inches. */
      table?: components['schemas']['TableInput'] | null;
      /** @description Where the moving base stands. */
      at: components['schemas']['PlacementInput'];
      /** @description Its unit. */
      unit: components['schemas']['ColdWarUnitInput'];
      /**
       * @description It is night, when nothing goes faster than its Terrain Dash.
       * @default false
       */
      night?: boolean | null;
      /**
       * @description For DEPLOY: the unit is placed from ambush.
       * @default false
       */
      ambush?: boolean | null;
      /**
       * @description For an ambush: it is placed where terrain conceals it.
       * @default false
       */
      concealed?: boolean | null;
    };
    /** @description The fields of an attack in Cold War that the board settles. */
    ColdWarSight: {
      /** @description To the target or the aiming point. In an assault, the length of the charge: 0 is already in contact. */
      distance: number | null;
      /** @description Where the shots strike. SIDE and REAR both meet Side armour, get round a Gun Shield, and are out of the arc of defensive fire. */
      facing: components['schemas']['Facing'];
      /** @description The attacker cannot see the target. It may then only bombard, with a spotter or by a repeat. */
      outOfSight: boolean;
      /** @description The target is concealed. */
      concealed: boolean;
      /** @description The target is in bulletproof cover. Under a bombardment, merely being behind terrain is not. */
      bulletproofCover: boolean;
      /** @description The shots pass through a smoke marker, or the template lies over smoke. */
      throughSmoke: boolean;
      /** @description The target or aiming point is not wholly in front of the attacker. */
      outOfArc: boolean;
      /** @description For shooting: friendly teams are in the line of fire. */
      overFriends: boolean;
    };
    /** @description Two Cold War teams on the table. */
    ColdWarSightInput: {
      /** @description The table. Left out, it is bare and 72 by 48 inches. */
      table?: components['schemas']['TableInput'] | null;
      /** @description Where the attacker stands. */
      from: components['schemas']['PlacementInput'];
      /** @description Where the target stands. */
      to: components['schemas']['PlacementInput'];
      /** @description The unit that looks. */
      attacker?: components['schemas']['ColdWarUnitInput'] | null;
      /** @description The unit that is looked at. Left out, it is taken to be on the ground. */
      target?: components['schemas']['ColdWarUnitInput'] | null;
    };
    /** @description A Cold War unit whose choices are wanted. */
    ColdWarSituationInput: {
      /** @description The unit. */
      unit: components['schemas']['ColdWarUnitInput'];
      /** @description An enemy to weigh its weapons and a charge against. */
      target?: components['schemas']['ColdWarUnitInput'] | null;
      /**
       * @description The unit cannot see that enemy.
       * @default false
       */
      outOfSight?: boolean | null;
      /** @description A friendly transport to weigh mounting or dismounting against. */
      transport?: components['schemas']['ColdWarUnitInput'] | null;
      /** @description To that enemy. Left out, ranges are not checked. Accepts a length from 0 to 10000. */
      distance?: number | null;
      /**
       * @description It is night.
       * @default false
       */
      night?: boolean | null;
    };
    /** @description A battery's one smoke screen of the game. */
    ColdWarSmokeBombardmentInput: {
      /** @description The unit. */
      unit: components['schemas']['ColdWarUnitInput'];
      /** @description The weapons that fire, by name. Left out, all that can. Accepts a list of up to 12. */
      using?: string[] | null;
      /** @description To the aiming point. Accepts a length from 0 to 10000. */
      distance?: number | null;
      /**
       * @description The aiming point is not wholly in front of the battery.
       * @default false
       */
      outOfArc?: boolean | null;
      /**
       * @description Whoever spots cannot see the aiming point.
       * @default false
       */
      outOfSight?: boolean | null;
      /** @description The team that spots, if it is not of the battery. */
      spotter?: components['schemas']['ColdWarUnitInput'] | null;
      /**
       * Format: int32
       * @description How many of the spotter's three attempts other batteries have used this turn. Accepts a whole number from 0 to 3.
       * @default 0
       */
      attemptsUsed?: number | null;
      /**
       * @description The aiming point is over terrain or smoke.
       * @default false
       */
      overTerrain?: boolean | null;
      /**
       * @description It is night.
       * @default false
       */
      night?: boolean | null;
      /**
       * @description Something other than a smoke bombardment has been fired in this Shooting Step.
       * @default false
       */
      afterOtherFire?: boolean | null;
    };
    /** @description What a battery fires at a point in place of a bombardment. */
    ColdWarSpecialFireInput: {
      /** @description The unit. */
      unit: components['schemas']['ColdWarUnitInput'];
      /** @description The weapons that fire, by name. Left out, all that can. Accepts a list of up to 12. */
      using?: string[] | null;
      /** @description To the aiming point. Accepts a length from 0 to 10000. */
      distance?: number | null;
      /**
       * @description The aiming point is not wholly in front of the battery.
       * @default false
       */
      outOfArc?: boolean | null;
      /**
       * @description Whoever spots cannot see the aiming point.
       * @default false
       */
      outOfSight?: boolean | null;
      /** @description The team that spots, if it is not of the battery. */
      spotter?: components['schemas']['ColdWarUnitInput'] | null;
      /**
       * Format: int32
       * @description How many of the spotter's three attempts other batteries have used this turn. Accepts a whole number from 0 to 3.
       * @default 0
       */
      attemptsUsed?: number | null;
      /**
       * @description The aiming point is over terrain or smoke.
       * @default false
       */
      overTerrain?: boolean | null;
      /**
       * @description It is night.
       * @default false
       */
      night?: boolean | null;
    };
    /** @description The four speeds on a unit's card. A dash is 0. */
    ColdWarSpeeds: {
      /** @description Over any passable ground, still able to shoot. */
      tactical: number;
      /** @description A dash that crosses terrain. */
      terrainDash: number;
      /** @description A dash over open ground. */
      crossCountryDash: number;
      /** @description A dash wholly on a road. */
      roadDash: number;
    };
    /** @description The four speeds on a unit's card. A dash is 0. */
    ColdWarSpeedsInput: {
      /** @description Over any passable ground, still able to shoot. Accepts a length from 0 to 10000. */
      tactical: number;
      /** @description A dash that crosses terrain. Accepts a length from 0 to 10000. */
      terrainDash: number;
      /** @description A dash over open ground. Accepts a length from 0 to 10000. */
      crossCountryDash: number;
      /** @description A dash wholly on a road. Accepts a length from 0 to 10000. */
      roadDash: number;
    };
    /** @description Some teams of a mixed unit. A rating that is left out is the unit's own. */
    ColdWarTeamType: {
      /** @description What weapons and attacks call them. */
      name: string;
      /**
       * Format: int32
       * @description How many of the unit's teams they are.
       */
      count: number;
      /**
       * Format: int32
       * @description How many of the unit's bailed-out tanks are among them.
       */
      bailedOut: number;
      /**
       * Format: int32
       * @description Their Front armour.
       */
      front: number | null;
      /**
       * Format: int32
       * @description Their Side armour.
       */
      side: number | null;
      /**
       * Format: int32
       * @description Their Top armour.
       */
      top: number | null;
      /**
       * Format: int32
       * @description Their save.
       */
      save: number | null;
      /**
       * Format: int32
       * @description Their score to hit in an assault.
       */
      assault: number | null;
      /** @description Their special rules, besides the unit's. */
      rules: string[];
    };
    /** @description Some teams of a mixed unit. A rating that is left out is the unit's own. */
    ColdWarTeamTypeInput: {
      /** @description What weapons and attacks call them. */
      name: string;
      /**
       * Format: int32
       * @description How many of the unit's teams they are. Accepts a whole number from 0 to 50.
       */
      count: number;
      /**
       * Format: int32
       * @description How many of the unit's bailed-out tanks are among them. Accepts a whole number from 0 to 50.
       * @default 0
       */
      bailedOut?: number | null;
      /**
       * Format: int32
       * @description Their Front armour. Accepts a whole number from 0 to 40.
       */
      front?: number | null;
      /**
       * Format: int32
       * @description Their Side armour. Accepts a whole number from 0 to 40.
       */
      side?: number | null;
      /**
       * Format: int32
       * @description Their Top armour. Accepts a whole number from 0 to 40.
       */
      top?: number | null;
      /**
       * Format: int32
       * @description Their save. Accepts a whole number from 1 to 6.
       */
      save?: number | null;
      /**
       * Format: int32
       * @description Their score to hit in an assault. Accepts a whole number from 1 to 6.
       */
      assault?: number | null;
      /** @description Their special rules, besides the unit's. Accepts a list of up to 64. */
      rules?: string[] | null;
    };
    /** @description Passengers and their transport. */
    ColdWarTransportInput: {
      /** @description The unit. */
      unit: components['schemas']['ColdWarUnitInput'];
      /** @description The unit of vehicles or aircraft. */
      transport: components['schemas']['ColdWarUnitInput'];
    };
    /** @description A roll of the Starting Step that gains a die each turn. */
    ColdWarTurnRollInput: {
      /**
       * Format: int32
       * @description The number of this turn. Accepts a whole number from 1 to 30.
       */
      turn: number;
      /**
       * Format: int32
       * @description The turn on which the first die is rolled. Left out, 1 for reserves and 3 for the light. Accepts a whole number from 1 to 30.
       */
      firstTurn?: number | null;
      /**
       * @description For reserves, as in a mission: once three dice are rolled, at least one unit arrives.
       * @default false
       */
      atLeastOne?: boolean | null;
    };
    /** @description A Cold War unit: its card, and all that must be remembered between rulings. */
    ColdWarUnit: {
      /** @description The caller's own id for the unit. It comes back unchanged. */
      id: string | null;
      /** @description The caller's own name for the unit. It comes back unchanged. */
      name: string | null;
      /** @description Its special rules, as keywords. */
      rules: string[];
      /** @description What kind of teams it has. */
      type: components['schemas']['ColdWarUnitType'];
      /**
       * Format: int32
       * @description Teams still on the table, bailed-out ones included; 0 once the unit is destroyed.
       */
      teams: number;
      /** @description For a mixed unit: the teams that differ from the rest. */
      teamTypes: components['schemas']['ColdWarTeamType'][];
      /**
       * Format: int32
       * @description Its Is Hit On number.
       */
      hitOn: number | null;
      /**
       * Format: int32
       * @description A tank's Front armour.
       */
      front: number | null;
      /**
       * Format: int32
       * @description A tank's Side armour, which covers its rear too.
       */
      side: number | null;
      /**
       * Format: int32
       * @description A tank's Top armour.
       */
      top: number | null;
      /**
       * Format: int32
       * @description The save of anything but an armoured tank. Left out, infantry save on 3+, with a warning.
       */
      save: number | null;
      /**
       * Format: int32
       * @description Its Courage, for Follow Me.
       */
      courage: number | null;
      /**
       * Format: int32
       * @description Its Morale, for a Last Stand.
       */
      morale: number | null;
      /**
       * Format: int32
       * @description The score on which a crew gets back into its tank.
       */
      remount: number | null;
      /**
       * Format: int32
       * @description The score on which it recovers from being pinned down.
       */
      rally: number | null;
      /**
       * Format: int32
       * @description Its Skill, for movement orders and ranging in.
       */
      skill: number | null;
      /**
       * Format: int32
       * @description Its score to hit in an assault.
       */
      assault: number | null;
      /**
       * Format: int32
       * @description The score on which it fights back in an assault.
       */
      counterattack: number | null;
      /**
       * Format: int32
       * @description The score that passes a Cross check; 1 for AUTO.
       */
      cross: number | null;
      /** @description Its speeds. */
      speeds: components['schemas']['ColdWarSpeeds'] | null;
      /** @description The weapons that it carries. */
      weapons: components['schemas']['ColdWarWeapon'][];
      /** @description For a whole game: the name of its formation. A support unit has none. */
      formation: string | null;
      /** @description For a whole game: it is its formation's HQ, and has the Formation Commander. */
      commander: boolean;
      /**
       * Format: int32
       * @description How many of its tanks are bailed out.
       */
      bailedOut: number;
      /**
       * Format: int32
       * @description How many teams it has lost in this game.
       */
      teamsLost: number;
      /** @description It is pinned down. */
      pinned: boolean;
      /** @description It is Gone to Ground, which counts only while it is also concealed. */
      goneToGround: boolean;
      /** @description It is in foxholes, and so concealed and in bulletproof cover. */
      dugIn: boolean;
      /** @description Its Formation Commander is within 6" and in sight of its leader or, for a remount, of the tank. */
      nearCommander: boolean;
      /** @description It moved this turn. The short move of a passed Blitz does not count. */
      moved: boolean;
      /** @description How far it moved this turn, which limits a charge. */
      distanceMoved: number | null;
      /** @description It moved at a Dash speed this turn. */
      dashed: boolean;
      /** @description The teams that act are Out of Command. */
      outOfCommand: boolean;
      /** @description The movement order that it was given this turn. */
      order: components['schemas']['ColdWarOrder'] | null;
      /** @description It failed the test for that order. */
      orderFailed: boolean;
      /** @description It shot at a ground target or bombarded this turn. */
      shot: boolean;
      /** @description Its teams that have fired, and so may not again this turn. */
      fired: components['schemas']['ColdWarFired'][];
      /** @description That fire was more than it could have given on the move, which rules out a charge. */
      shotHalted: boolean;
      /** @description It launched an assault this turn. */
      assaulted: boolean;
      /** @description The weapons that it has fired at aircraft since its last turn ended, by name. */
      firedAtAircraft: string[];
      /** @description It dashed in its last turn, so a Gun Shield does not cover it. */
      dashedLastTurn: boolean;
      /** @description It fired in its last turn, so it is seen at any range at night. */
      shotLastTurn: boolean;
      /** @description How far it sees tonight, as rolled this turn. */
      nightSight: number | null;
      /**
       * Format: int32
       * @description Hits that it has taken in this Shooting Step, which add up to pin it.
       */
      hitsThisStep: number;
      /**
       * Format: int32
       * @description Teams that it has lost in this Shooting Step, which still count towards its size for pinning.
       */
      lostThisStep: number;
      /** @description Whether it has a ranged-in marker on the table. Left out, a repeat bombardment is taken on trust. */
      rangedIn: boolean | null;
      /** @description It has fired its one smoke bombardment of the game. */
      smokeBombardmentUsed: boolean;
      /** @description It has laid its one minefield of the game. */
      mineletsUsed: boolean | null;
      /** @description It is aboard a transport. */
      mounted: boolean;
      /**
       * Format: int32
       * @description For vehicles with a Milan or Dragon Mount: how many missile teams ride in them.
       */
      missileTeamsAboard: number | null;
      /** @description For helicopters: it has landed this turn, as it does to load or unload. */
      landed: boolean | null;
      /** @description It has mounted or dismounted this turn. */
      transferred: boolean;
      /** @description The kind of move that its last ruling ordered or allowed. */
      moveOwed: components['schemas']['ColdWarOwedMove'] | null;
    };
    /** @description An action that needs nothing but the unit. */
    ColdWarUnitActionInput: {
      /** @description The unit. */
      unit: components['schemas']['ColdWarUnitInput'];
    };
    /** @description A Cold War unit: its card, and all that must be remembered between rulings. */
    ColdWarUnitInput: {
      /** @description The caller's own id for the unit. It comes back unchanged. */
      id?: string | null;
      /** @description The caller's own name for the unit. It comes back unchanged. */
      name?: string | null;
      /** @description Its special rules, as keywords. Accepts a list of up to 64. */
      rules?: string[] | null;
      /** @description What kind of teams it has. */
      type: components['schemas']['ColdWarUnitType'];
      /**
       * Format: int32
       * @description Teams still on the table, bailed-out ones included; 0 once the unit is destroyed. Accepts a whole number from 0 to 50.
       */
      teams: number;
      /** @description For a mixed unit: the teams that differ from the rest. Accepts a list of up to 12. */
      teamTypes?: components['schemas']['ColdWarTeamTypeInput'][] | null;
      /**
       * Format: int32
       * @description Its Is Hit On number. Accepts a whole number from 2 to 6.
       */
      hitOn?: number | null;
      /**
       * Format: int32
       * @description A tank's Front armour. Accepts a whole number from 0 to 40.
       */
      front?: number | null;
      /**
       * Format: int32
       * @description A tank's Side armour, which covers its rear too. Accepts a whole number from 0 to 40.
       */
      side?: number | null;
      /**
       * Format: int32
       * @description A tank's Top armour. Accepts a whole number from 0 to 40.
       */
      top?: number | null;
      /**
       * Format: int32
       * @description The save of anything but an armoured tank. Left out, infantry save on 3+, with a warning. Accepts a whole number from 1 to 6.
       */
      save?: number | null;
      /**
       * Format: int32
       * @description Its Courage, for Follow Me. Accepts a whole number from 1 to 6.
       */
      courage?: number | null;
      /**
       * Format: int32
       * @description Its Morale, for a Last Stand. Accepts a whole number from 1 to 6.
       */
      morale?: number | null;
      /**
       * Format: int32
       * @description The score on which a crew gets back into its tank. Accepts a whole number from 1 to 6.
       */
      remount?: number | null;
      /**
       * Format: int32
       * @description The score on which it recovers from being pinned down. Accepts a whole number from 1 to 6.
       */
      rally?: number | null;
      /**
       * Format: int32
       * @description Its Skill, for movement orders and ranging in. Accepts a whole number from 1 to 6.
       */
      skill?: number | null;
      /**
       * Format: int32
       * @description Its score to hit in an assault. Accepts a whole number from 1 to 6.
       */
      assault?: number | null;
      /**
       * Format: int32
       * @description The score on which it fights back in an assault. Accepts a whole number from 1 to 6.
       */
      counterattack?: number | null;
      /**
       * Format: int32
       * @description The score that passes a Cross check; 1 for AUTO. Accepts a whole number from 1 to 6.
       */
      cross?: number | null;
      /** @description Its speeds. */
      speeds?: components['schemas']['ColdWarSpeedsInput'] | null;
      /** @description The weapons that it carries. Accepts a list of up to 12. */
      weapons?: components['schemas']['ColdWarWeaponInput'][] | null;
      /** @description For a whole game: the name of its formation. A support unit has none. */
      formation?: string | null;
      /**
       * @description For a whole game: it is its formation's HQ, and has the Formation Commander.
       * @default false
       */
      commander?: boolean | null;
      /**
       * Format: int32
       * @description How many of its tanks are bailed out. Accepts a whole number from 0 to 50.
       * @default 0
       */
      bailedOut?: number | null;
      /**
       * Format: int32
       * @description How many teams it has lost in this game. Accepts a whole number from 0 to 999.
       * @default 0
       */
      teamsLost?: number | null;
      /**
       * @description It is pinned down.
       * @default false
       */
      pinned?: boolean | null;
      /**
       * @description It is Gone to Ground, which counts only while it is also concealed.
       * @default false
       */
      goneToGround?: boolean | null;
      /**
       * @description It is in foxholes, and so concealed and in bulletproof cover.
       * @default false
       */
      dugIn?: boolean | null;
      /**
       * @description Its Formation Commander is within 6" and in sight of its leader or, for a remount, of the tank.
       * @default false
       */
      nearCommander?: boolean | null;
      /**
       * @description It moved this turn. The short move of a passed Blitz does not count.
       * @default false
       */
      moved?: boolean | null;
      /** @description How far it moved this turn, which limits a charge. Accepts a length from 0 to 10000. */
      distanceMoved?: number | null;
      /**
       * @description It moved at a Dash speed this turn.
       * @default false
       */
      dashed?: boolean | null;
      /**
       * @description The teams that act are Out of Command.
       * @default false
       */
      outOfCommand?: boolean | null;
      /** @description The movement order that it was given this turn. */
      order?: components['schemas']['ColdWarOrder'] | null;
      /**
       * @description It failed the test for that order.
       * @default false
       */
      orderFailed?: boolean | null;
      /**
       * @description It shot at a ground target or bombarded this turn.
       * @default false
       */
      shot?: boolean | null;
      /** @description Its teams that have fired, and so may not again this turn. Accepts a list of up to 50. */
      fired?: components['schemas']['ColdWarFiredInput'][] | null;
      /**
       * @description That fire was more than it could have given on the move, which rules out a charge.
       * @default false
       */
      shotHalted?: boolean | null;
      /**
       * @description It launched an assault this turn.
       * @default false
       */
      assaulted?: boolean | null;
      /** @description The weapons that it has fired at aircraft since its last turn ended, by name. Accepts a list of up to 12. */
      firedAtAircraft?: string[] | null;
      /**
       * @description It dashed in its last turn, so a Gun Shield does not cover it.
       * @default false
       */
      dashedLastTurn?: boolean | null;
      /**
       * @description It fired in its last turn, so it is seen at any range at night.
       * @default false
       */
      shotLastTurn?: boolean | null;
      /** @description How far it sees tonight, as rolled this turn. Accepts a length from 0 to 10000. */
      nightSight?: number | null;
      /**
       * Format: int32
       * @description Hits that it has taken in this Shooting Step, which add up to pin it. Accepts a whole number from 0 to 99.
       * @default 0
       */
      hitsThisStep?: number | null;
      /**
       * Format: int32
       * @description Teams that it has lost in this Shooting Step, which still count towards its size for pinning. Accepts a whole number from 0 to 50.
       * @default 0
       */
      lostThisStep?: number | null;
      /** @description Whether it has a ranged-in marker on the table. Left out, a repeat bombardment is taken on trust. */
      rangedIn?: boolean | null;
      /**
       * @description It has fired its one smoke bombardment of the game.
       * @default false
       */
      smokeBombardmentUsed?: boolean | null;
      /** @description It has laid its one minefield of the game. */
      mineletsUsed?: boolean | null;
      /**
       * @description It is aboard a transport.
       * @default false
       */
      mounted?: boolean | null;
      /**
       * Format: int32
       * @description For vehicles with a Milan or Dragon Mount: how many missile teams ride in them. Accepts a whole number from 0 to 50.
       */
      missileTeamsAboard?: number | null;
      /** @description For helicopters: it has landed this turn, as it does to load or unload. */
      landed?: boolean | null;
      /**
       * @description It has mounted or dismounted this turn.
       * @default false
       */
      transferred?: boolean | null;
      /** @description The kind of move that its last ruling ordered or allowed. */
      moveOwed?: components['schemas']['ColdWarOwedMove'] | null;
    };
    /**
     * @description What kind of teams a unit has.
     *
     *     - `TANK`: Armoured vehicles, which save with their armour.
     *     - `UNARMOURED_TANK`: Vehicles with a plain save.
     *     - `INFANTRY`: Soldiers on foot.
     *     - `GUN`: Crewed guns.
     *     - `AIRCRAFT`: Strike aircraft, or helicopters if the unit has the Helicopter keyword.
     * @enum {string}
     */
    ColdWarUnitType: 'TANK' | 'UNARMOURED_TANK' | 'INFANTRY' | 'GUN' | 'AIRCRAFT';
    /** @description One weapon line of a unit's card. `count` is the number of teams that fire it. */
    ColdWarWeapon: {
      /** @description Its name. One that says MG, machine-gun or coaxial marks it as a machine-gun. */
      name: string | null;
      /**
       * Format: int32
       * @description How many teams have it, bailed-out ones included.
       */
      count: number;
      /** @description The name of the one of the unit's `teamTypes` that carries it. */
      team: string | null;
      /** @description Its longest range. */
      range: number;
      /** @description Its shortest range, if it has one. */
      minimumRange: number | null;
      /**
       * Format: int32
       * @description Dice for each team when halted. Left out or 0, the card has a dash.
       */
      haltedRof: number | null;
      /**
       * Format: int32
       * @description Dice for each team that moved or is pinned. Left out or 0, the card has a dash.
       */
      movingRof: number | null;
      /**
       * Format: int32
       * @description Its Anti-tank rating.
       */
      antiTank: number;
      /**
       * Format: int32
       * @description The score that passes a Firepower test; 1 for AUTO.
       */
      firepower: number;
      /** @description Its special rules, as keywords. A ROF of Artillery or Salvo is written here. */
      rules: string[];
    };
    /** @description One weapon line of a unit's card. `count` is the number of teams that fire it. */
    ColdWarWeaponInput: {
      /** @description Its name. One that says MG, machine-gun or coaxial marks it as a machine-gun. */
      name?: string | null;
      /**
       * Format: int32
       * @description How many teams have it, bailed-out ones included. Accepts a whole number from 0 to 50.
       */
      count: number;
      /** @description The name of the one of the unit's `teamTypes` that carries it. */
      team?: string | null;
      /** @description Its longest range. Accepts a length from 0 to 10000. */
      range: number;
      /** @description Its shortest range, if it has one. Accepts a length from 0 to 10000. */
      minimumRange?: number | null;
      /**
       * Format: int32
       * @description Dice for each team when halted. Left out or 0, the card has a dash. Accepts a whole number from 0 to 600.
       */
      haltedRof?: number | null;
      /**
       * Format: int32
       * @description Dice for each team that moved or is pinned. Left out or 0, the card has a dash. Accepts a whole number from 0 to 600.
       */
      movingRof?: number | null;
      /**
       * Format: int32
       * @description Its Anti-tank rating. Accepts a whole number from 0 to 40.
       */
      antiTank: number;
      /**
       * Format: int32
       * @description The score that passes a Firepower test; 1 for AUTO. Accepts a whole number from 1 to 6.
       */
      firepower: number;
      /** @description Its special rules, as keywords. A ROF of Artillery or Salvo is written here. Accepts a list of up to 64. */
      rules?: string[] | null;
    };
    /** @description A test of one fact. A fact that the request does not give passes no test. */
    ConditionInput: {
      /** @description One of the hook's `facts`. */
      fact: string;
      /** @description The fact is this: `ADVANCE`, `true`, `3`. */
      is?: string | null;
      /** @description The fact is a number above this. A distance is in the request's unit of length. Accepts a number from -10000 to 10000. */
      above?: number | null;
      /** @description The fact is a number no higher than this. Accepts a number from -10000 to 10000. */
      atMost?: number | null;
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
    CoreRulesArguments: {
      /** @description The game. */
      game: components['schemas']['GameId'];
    };
    /** @description A piece of terrain that a route touches. */
    Crossing: {
      /** @description Where the request has it: `table.others.3`. */
      path: string;
      /** @description The caller's own id for it. */
      id: string | null;
      /** @description What it is. */
      kind: components['schemas']['TerrainKind'];
      /** @description How far the base moves while it is in the piece. */
      length: number;
      /** @description The move takes the piece off the table. */
      removed: boolean;
    };
    /** @description A unit uses an ability. */
    CruxEuropaAbilityInput: {
      /** @description The unit. */
      unit: components['schemas']['CruxEuropaUnitInput'];
      /** @description The members who may be called on, counted from 0. Left out, any who can. Accepts a list of 1 to 50, each a whole number from 0 to 49. */
      by?: number[] | null;
      /** @description The actions that it takes, in place of the manual's figure. Needed where the manual has none and the member's actions are counted. Accepts a multiple of 0.5 from 0 to 10. */
      actionCost?: number | null;
    };
    /** @description A Crux Europa ability, hazard or piece of upkeep. */
    CruxEuropaActionInput:
      | {
          /** @description A building falls on the unit inside. SUCCESS is escaping the rubble. */
          buildingCollapse: components['schemas']['CruxEuropaCollapseInput'];
        }
      | {
          /** @description The unit's own side begins a turn: what guarded it through the enemy's turn ends, a vanished unit comes back, and leaderless golems crumble. */
          startOfTurn: components['schemas']['CruxEuropaUnitActionInput'];
        }
      | {
          /** @description The unit's own side ends a turn: its actions come back, and Fear!, Flank! and Spotter end. */
          endOfTurn: components['schemas']['CruxEuropaUnitActionInput'];
        }
      | {
          /** @description Rule 0: roll for something that no rule covers. SCORE is the sum of the dice as rolled. */
          improvise: components['schemas']['CruxEuropaImproviseInput'];
        }
      | {
          /** @description Each member who needs to spends an action loading one weapon. */
          reload: components['schemas']['CruxEuropaReloadInput'];
        }
      | {
          /** @description Load a Main Gun for free before the mission. */
          preloadBreech: components['schemas']['CruxEuropaPreloadInput'];
        }
      | {
          /** @description Go on Overwatch for the enemy's turn. */
          overwatch: components['schemas']['CruxEuropaAbilityInput'];
        }
      | {
          /** @description Gain Stealth in cover. */
          hide: components['schemas']['CruxEuropaHideInput'];
        }
      | {
          /** @description Block: the squad guards one facing. */
          block: components['schemas']['CruxEuropaBlockInput'];
        }
      | {
          /** @description Rally!: heal the wounded or incapacitated. */
          rally: components['schemas']['CruxEuropaHealInput'];
        }
      | {
          /** @description First Aid: the Medic heals the wounded or incapacitated. */
          firstAid: components['schemas']['CruxEuropaHealInput'];
        }
      | {
          /** @description Flank!: an infantry unit gains a hex of movement. */
          flank: components['schemas']['CruxEuropaFlankInput'];
        }
      | {
          /** @description Spotter: mark an enemy for one attack this turn. */
          spot: components['schemas']['CruxEuropaSpotInput'];
        }
      | {
          /** @description Vanish!: leave the board until the next turn. */
          vanish: components['schemas']['CruxEuropaAbilityInput'];
        }
      | {
          /** @description Smoke Grenade: fire one. */
          fireSmoke: components['schemas']['CruxEuropaReachInput'];
        }
      | {
          /** @description Flare Grenade: fire one. */
          fireFlare: components['schemas']['CruxEuropaReachInput'];
        }
      | {
          /** @description Shred Mines: lay one. */
          layShredMine: components['schemas']['CruxEuropaMineInput'];
        }
      | {
          /** @description Volcano Mines: lay one. */
          layVolcanoMine: components['schemas']['CruxEuropaMineInput'];
        }
      | {
          /** @description Ammo Drop!: leave a cache. */
          dropAmmo: components['schemas']['CruxEuropaReachInput'];
        }
      | {
          /** @description Draw on an ammo cache, for no action. */
          useAmmoCache: components['schemas']['CruxEuropaCacheInput'];
        }
      | {
          /** @description Fortifications!: guard two sides of a hex. */
          fortify: components['schemas']['CruxEuropaFortifyInput'];
        }
      | {
          /** @description As a turn ends, a fortification that stopped an attack wears down. */
          wearFortification: components['schemas']['CruxEuropaWearInput'];
        }
      | {
          /** @description One Engineer tries to repair a vehicle. */
          repairArmor: components['schemas']['CruxEuropaRepairInput'];
        }
      | {
          /** @description Draw Sigil: put a sigil on any hex. */
          drawSigil: components['schemas']['CruxEuropaSpellInput'];
        }
      | {
          /** @description Drain Essence: take Essence back from sigils. */
          drainEssence: components['schemas']['CruxEuropaDrainInput'];
        }
      | {
          /** @description Mend Fortification: restore one to full strength. */
          mendFortification: components['schemas']['CruxEuropaMendInput'];
        }
      | {
          /** @description Cast a spell that is priced by its area. */
          castAreaSpell: components['schemas']['CruxEuropaAreaSpellInput'];
        }
      | {
          /** @description Redline!: declare it before any attack this turn, since it bears on them all. */
          redline: components['schemas']['CruxEuropaRedlineInput'];
        }
      | {
          /** @description Iron Will!: the squad soaks damage through the enemy's turn. */
          ironWill: components['schemas']['CruxEuropaAbilityInput'];
        }
      | {
          /** @description Set the gun up. */
          setUp: components['schemas']['CruxEuropaAbilityInput'];
        }
      | {
          /** @description Break the gun down. */
          breakDown: components['schemas']['CruxEuropaAbilityInput'];
        }
      | {
          /** @description Command Gem: raise one golem. */
          raiseGolem: components['schemas']['CruxEuropaAllyInput'];
        }
      | {
          /** @description Sapper: what the unit finds as its turn begins. */
          detectTraps: components['schemas']['CruxEuropaDetectInput'];
        }
      | {
          /** @description Demolition Pack: place one and set its timer. */
          setDemolitionPack: components['schemas']['CruxEuropaDemolitionInput'];
        }
      | {
          /** @description Stand Firm!: an ally, or the unit itself, gains Damage Reduction. */
          standFirm: components['schemas']['CruxEuropaAllyInput'];
        }
      | {
          /** @description Resupply Kit: give an ally one reload or one single-shot item. */
          resupply: components['schemas']['CruxEuropaResupplyInput'];
        };
    /** @description A unit uses an ability on itself or on an ally. */
    CruxEuropaAllyInput: {
      /** @description The unit. */
      unit: components['schemas']['CruxEuropaUnitInput'];
      /** @description The members who may be called on, counted from 0. Left out, any who can. Accepts a list of 1 to 50, each a whole number from 0 to 49. */
      by?: number[] | null;
      /** @description The actions that it takes, in place of the manual's figure. Needed where the manual has none and the member's actions are counted. Accepts a multiple of 0.5 from 0 to 10. */
      actionCost?: number | null;
      /**
       * Format: int32
       * @description How many hexes away that is. Needed where the manual gives a range. Accepts a whole number from 0 to 1000.
       */
      distance?: number | null;
      /** @description The ally. Left out, the unit itself. */
      target?: components['schemas']['CruxEuropaUnitInput'] | null;
    };
    /**
     * @description A spell that is priced by its area.
     *
     *     - `STEAM_CLOUD`: Steam Cloud.
     *     - `MAKE_A_PATH`: Make a Path.
     *     - `RAISE_WALL`: Raise Wall.
     *     - `DIG_TRENCH`: Dig Trench.
     * @enum {string}
     */
    CruxEuropaAreaSpell: 'STEAM_CLOUD' | 'MAKE_A_PATH' | 'RAISE_WALL' | 'DIG_TRENCH';
    /** @description A Geomancer casts a spell that is priced by its area. */
    CruxEuropaAreaSpellInput: {
      /** @description The unit. */
      unit: components['schemas']['CruxEuropaUnitInput'];
      /** @description The members who may be called on, counted from 0. Left out, any who can. Accepts a list of 1 to 50, each a whole number from 0 to 49. */
      by?: number[] | null;
      /** @description The actions that it takes, in place of the manual's figure. Needed where the manual has none and the member's actions are counted. Accepts a multiple of 0.5 from 0 to 10. */
      actionCost?: number | null;
      /** @description The spell. */
      spell: components['schemas']['CruxEuropaAreaSpell'];
      /**
       * Format: int32
       * @description How many hexes it is to cover. Accepts a whole number from 1 to 1000.
       */
      hexes: number;
      /**
       * Format: int32
       * @description The X of "X Essence / Y Hexes" on the unit card. Accepts a whole number from 0 to 99.
       */
      essence: number;
      /**
       * Format: int32
       * @description The Y of "X Essence / Y Hexes". Accepts a whole number from 1 to 1000.
       */
      perHexes: number;
    };
    /** @description A Crux Europa force. */
    CruxEuropaArmyInput: {
      /** @description The most that it may cost. Accepts a number from 0 to 1000000. */
      pointsLimit?: number | null;
      /**
       * Format: int32
       * @description The Armor slots that the mission allows. Accepts a whole number from 0 to 999.
       */
      armorSlots?: number | null;
      /** @description Its units. Accepts a list of up to 200. */
      entries: components['schemas']['CruxEuropaEntryInput'][];
    };
    /** @description A Crux Europa attack. A mine, demolition pack or sigil going off is an attack by the unit that placed it. */
    CruxEuropaAttackInput: {
      /**
       * Format: int32
       * @description In hexes, from the attacker. For an area weapon, to the hex that is aimed at. Accepts a whole number from 0 to 1000.
       */
      distance?: number | null;
      /**
       * @description What shelters it.
       * @default NONE
       */
      cover?: components['schemas']['CruxEuropaCover'] | null;
      /** @description The fortification in its hex. With this the faces of the dice matter, since a near miss wears it down. */
      fortification?: components['schemas']['CruxEuropaFortificationInput'] | null;
      /** @description The side of its hex through which the attack comes. Needed against facings of a fortification or of Block. */
      direction?: components['schemas']['HexSide'] | null;
      /**
       * @description The shots pass through smoke.
       * @default false
       */
      throughSmoke?: boolean | null;
      /**
       * @description The attacker has no line of sight.
       * @default false
       */
      outOfSight?: boolean | null;
      /**
       * @description It is in the same building as the attacker.
       * @default false
       */
      sameBuilding?: boolean | null;
      /**
       * Format: int32
       * @description For an area weapon: how many hexes it is from where the attack lands. Left out, the attack lands on `target`; each of `others` needs it. Accepts a whole number from 0 to 1000.
       */
      fromImpact?: number | null;
      /**
       * Format: int32
       * @description Where one weapon's dice are divided between targets: how many it gets. Accepts a whole number from 0 to 600.
       */
      shots?: number | null;
      /**
       * Format: int32
       * @description A member, counted from 0, whom the referee lets the attacker single out. Hits go there first. Accepts a whole number from 0 to 49.
       */
      aimAt?: number | null;
      /**
       * @description SHOOTING or MELEE. Blasts are SHOOTING.
       * @default SHOOTING
       */
      kind?: components['schemas']['AttackKind'] | null;
      /** @description The unit that attacks. */
      attacker: components['schemas']['CruxEuropaUnitInput'];
      /** @description The weapons that take part, by name; one without a name is `weapon 1`, `weapon 2` and so on. Left out, all do, if there are members enough to use them together. Accepts a list of up to 12. */
      using?: string[] | null;
      /** @description The members who take part, counted from 0. Left out, all who can. Accepts a list of 1 to 50, each a whole number from 0 to 49. */
      by?: number[] | null;
      /** @description The unit that is attacked. */
      target: components['schemas']['CruxEuropaUnitInput'];
      /** @description Further units in a blast, or among which the dice are divided. Accepts a list of up to 24. */
      others?: components['schemas']['CruxEuropaOtherTargetInput'][] | null;
      /** @description For Sweep: those of its three hexes that hold no target. Accepts a list of up to 24. */
      emptyHexes?: components['schemas']['CruxEuropaEmptyHexInput'][] | null;
      /**
       * @description The Urban Combat module is in play.
       * @default false
       */
      urban?: boolean | null;
      /**
       * @description The attacker is in an intact building of two or more storeys.
       * @default false
       */
      elevated?: boolean | null;
    };
    /** @description A unit of Crux Europa, and the weapons that it uses in a matchup. */
    CruxEuropaAttackerInput: {
      /** @description The caller's own id for the unit. It comes back unchanged. */
      id?: string | null;
      /** @description The caller's own name for the unit. It comes back unchanged. */
      name?: string | null;
      /** @description Its special rules, as keywords. Accepts a list of up to 64. */
      rules?: string[] | null;
      /**
       * @description What sort of unit it is.
       * @default INFANTRY
       */
      type?: components['schemas']['CruxEuropaUnitType'] | null;
      /** @description In the order in which they take hits. A vehicle is one member. The fallen stay in the list. Accepts a list of 1 to 50. */
      members: components['schemas']['CruxEuropaMemberInput'][];
      /**
       * Format: int32
       * @description Its Move, in hexes. Accepts a whole number from 0 to 100.
       */
      move?: number | null;
      /** @description The abilities that are working on it now: `Iron Will!`, `Fear!`, `Flank!`. One that is only in `rules` waits to be used. Accepts a list of up to 64. */
      effects?: string[] | null;
      /** @description The one-use abilities that it has spent: `Rally!`, `Vanish!`, `Iron Will!`. Accepts a list of up to 64. */
      used?: string[] | null;
      /** @description The weapons, mines and kits that it carries. Accepts a list of up to 12. */
      weapons?: components['schemas']['CruxEuropaWeaponInput'][] | null;
      /**
       * Format: int32
       * @description A Geomancer's Essence. Left out, it is not counted. Accepts a whole number from 0 to 99.
       */
      essence?: number | null;
      /** @description While it blocks: the side that its shields face. */
      blockFacing?: components['schemas']['HexSide'] | null;
      /**
       * Format: int32
       * @description While it redlines: how far it moved. Accepts a whole number from 0 to 1000.
       */
      hexesMoved?: number | null;
      /**
       * @description An enemy has spotted it this turn, so a Spotter effect on it works against it.
       * @default false
       */
      spotted?: boolean | null;
      /** @description While it is spotted: the `id` of the one enemy that gets the bonus. */
      spottedFor?: string | null;
      /**
       * @description It came under Fear! in its own turn, from Overwatch, so the end of this turn does not lift it.
       * @default false
       */
      fearLingers?: boolean | null;
      /**
       * @description It broke down its gun this turn, and so may not run.
       * @default false
       */
      brokeDown?: boolean | null;
      /** @description A move that a ruling has given it this turn, for `legalMoves` and `checkMove` to judge. */
      moveOwed?: components['schemas']['CruxEuropaOwedMove'] | null;
      /** @description The weapons that take part, by name; one without a name is `weapon 1`, `weapon 2` and so on. Left out, all do, if there are members enough to use them together. Accepts a list of up to 12. */
      using?: string[] | null;
    };
    /** @description A squad raises its shields. */
    CruxEuropaBlockInput: {
      /** @description The unit. */
      unit: components['schemas']['CruxEuropaUnitInput'];
      /** @description The members who may be called on, counted from 0. Left out, any who can. Accepts a list of 1 to 50, each a whole number from 0 to 49. */
      by?: number[] | null;
      /** @description The actions that it takes, in place of the manual's figure. Needed where the manual has none and the member's actions are counted. Accepts a multiple of 0.5 from 0 to 10. */
      actionCost?: number | null;
      /** @description The side that they face. */
      facing: components['schemas']['HexSide'];
      /**
       * @description It gets the Block free, for running.
       * @default false
       */
      fromRunning?: boolean | null;
    };
    /** @description A unit draws on an ammo cache. */
    CruxEuropaCacheInput: {
      /** @description The unit. */
      unit: components['schemas']['CruxEuropaUnitInput'];
      /**
       * Format: int32
       * @description How many hexes away the cache is. Accepts a whole number from 0 to 1000.
       */
      distance: number;
      /** @description One weapon for each member. Accepts a list of 1 to 12. */
      picks: components['schemas']['CruxEuropaCachePickInput'][];
      /**
       * @description This very unit dropped the cache.
       * @default false
       */
      ownCache?: boolean | null;
    };
    /** @description What some members take from an ammo cache. */
    CruxEuropaCachePickInput: {
      /** @description The name of the weapon. */
      weapon: string;
      /** @description The members who pick it, counted from 0. Left out, all who have it and have picked nothing else. Accepts a list of 1 to 50, each a whole number from 0 to 49. */
      by?: number[] | null;
      /**
       * @description For a weapon with limited reloads: they also spend an action to fill its magazine.
       * @default false
       */
      reload?: boolean | null;
    };
    /** @description A building falls on a unit. */
    CruxEuropaCollapseInput: {
      /** @description The unit. */
      unit: components['schemas']['CruxEuropaUnitInput'];
      /**
       * @description The attack that brought the building down hit this unit too.
       * @default false
       */
      alreadyHit?: boolean | null;
    };
    /**
     * @description What shelters a unit.
     *
     *     - `NONE`: Open ground.
     *     - `NORMAL`: Ordinary cover, rubble or a hull-down position: -1.
     *     - `BUILDING`: An intact building: -2 for infantry under Urban Combat, and otherwise normal cover.
     *     - `FORTIFICATION`: A fortification: -2, unless `fortification` says otherwise.
     * @enum {string}
     */
    CruxEuropaCover: 'NONE' | 'NORMAL' | 'BUILDING' | 'FORTIFICATION';
    /** @description A unit sets a demolition pack. */
    CruxEuropaDemolitionInput: {
      /** @description The unit. */
      unit: components['schemas']['CruxEuropaUnitInput'];
      /** @description The members who may be called on, counted from 0. Left out, any who can. Accepts a list of 1 to 50, each a whole number from 0 to 49. */
      by?: number[] | null;
      /** @description The actions that it takes, in place of the manual's figure. Needed where the manual has none and the member's actions are counted. Accepts a multiple of 0.5 from 0 to 10. */
      actionCost?: number | null;
      /**
       * Format: int32
       * @description How many hexes away that is. Needed where the manual gives a range. Accepts a whole number from 0 to 1000.
       */
      distance?: number | null;
      /**
       * Format: int32
       * @description The turn at whose start it goes off, counting both sides' turns: 1 is the enemy's next, and 2 its own side's next. Accepts a whole number from 0 to 99.
       */
      timer: number;
    };
    /** @description Outcomes of a Crux Europa ruling that an app must act on. */
    CruxEuropaDetails: {
      /** @description What to put on the board. */
      marker: components['schemas']['CruxEuropaMarker'] | null;
      /** @description The fortifications that the ruling built or was given. */
      fortifications: components['schemas']['CruxEuropaFortificationAfter'][] | null;
      /** @description The traps that were found, by their places in `distances`. */
      detected: number[] | null;
    };
    /** @description A unit looks for traps and hidden terrain. */
    CruxEuropaDetectInput: {
      /** @description The unit. */
      unit: components['schemas']['CruxEuropaUnitInput'];
      /** @description How many hexes away each trap or piece of hidden terrain is. Accepts a list of up to 200, each a whole number from 0 to 1000. */
      distances: number[];
    };
    /** @description A Geomancer drains sigils. */
    CruxEuropaDrainInput: {
      /** @description The unit. */
      unit: components['schemas']['CruxEuropaUnitInput'];
      /** @description The members who may be called on, counted from 0. Left out, any who can. Accepts a list of 1 to 50, each a whole number from 0 to 49. */
      by?: number[] | null;
      /** @description The actions that it takes, in place of the manual's figure. Needed where the manual has none and the member's actions are counted. Accepts a multiple of 0.5 from 0 to 10. */
      actionCost?: number | null;
      /** @description The sigils. Accepts a list of 1 to 200. */
      sigils: components['schemas']['CruxEuropaSigilInput'][];
    };
    /** @description A hex with no unit in it that a machine gun sweeps across. */
    CruxEuropaEmptyHexInput: {
      /**
       * Format: int32
       * @description In hexes, from the gun. Accepts a whole number from 0 to 1000.
       */
      distance: number;
      /**
       * Format: int32
       * @description The shots that are spent on it. They are not rolled. Accepts a whole number from 0 to 600.
       * @default 1
       */
      shots?: number | null;
    };
    /** @description One unit of a Crux Europa force. */
    CruxEuropaEntryInput: {
      /** @description The caller's own name for it. */
      name?: string | null;
      /**
       * @description What it costs, where a campaign uses points. The manual has none. Accepts a number from 0 to 1000000.
       * @default 0
       */
      points?: number | null;
      /** @description The unit. */
      unit: components['schemas']['CruxEuropaUnitInput'];
      /**
       * @description It was lost in an earlier mission.
       * @default false
       */
      lostEarlier?: boolean | null;
    };
    /** @description A Lieutenant calls Flank! */
    CruxEuropaFlankInput: {
      /** @description The unit. */
      unit: components['schemas']['CruxEuropaUnitInput'];
      /** @description The members who may be called on, counted from 0. Left out, any who can. Accepts a list of 1 to 50, each a whole number from 0 to 49. */
      by?: number[] | null;
      /** @description The actions that it takes, in place of the manual's figure. Needed where the manual has none and the member's actions are counted. Accepts a multiple of 0.5 from 0 to 10. */
      actionCost?: number | null;
      /**
       * Format: int32
       * @description How many hexes away that is. Needed where the manual gives a range. Accepts a whole number from 0 to 1000.
       */
      distance?: number | null;
      /** @description The ally. Left out, the unit itself. */
      target?: components['schemas']['CruxEuropaUnitInput'] | null;
      /**
       * @description The unit that gains the hex has moved already this turn, and takes it at once.
       * @default false
       */
      alreadyMoved?: boolean | null;
    };
    /** @description A fortification in a hex. */
    CruxEuropaFortification: {
      /** @description The two adjoining sides that it guards. Left out, it faces the attack. */
      facings: components['schemas']['HexSide'][] | null;
      /**
       * Format: int32
       * @description What it takes off a Hit Rating: 2 when whole, 1 when damaged, 0 once it has collapsed.
       */
      strength: number;
      /** @description It has stopped an attack this turn, and will wear down when the turn ends. */
      struck: boolean;
    };
    /** @description A fortification as a ruling leaves it. */
    CruxEuropaFortificationAfter: {
      /** @description Where the request had it; null for one that has just been built. */
      path: string | null;
      /** @description The fortification, ready to be sent in the next request. */
      fortification: components['schemas']['CruxEuropaFortification'];
    };
    /** @description A fortification in a hex. */
    CruxEuropaFortificationInput: {
      /** @description The two adjoining sides that it guards. Left out, it faces the attack. Accepts a list of 2 to 2. */
      facings?: components['schemas']['HexSide'][] | null;
      /**
       * Format: int32
       * @description What it takes off a Hit Rating: 2 when whole, 1 when damaged, 0 once it has collapsed. Accepts a whole number from 0 to 2.
       * @default 2
       */
      strength?: number | null;
      /**
       * @description It has stopped an attack this turn, and will wear down when the turn ends.
       * @default false
       */
      struck?: boolean | null;
    };
    /** @description An Engineer fortifies a hex. */
    CruxEuropaFortifyInput: {
      /** @description The unit. */
      unit: components['schemas']['CruxEuropaUnitInput'];
      /** @description The members who may be called on, counted from 0. Left out, any who can. Accepts a list of 1 to 50, each a whole number from 0 to 49. */
      by?: number[] | null;
      /** @description The actions that it takes, in place of the manual's figure. Needed where the manual has none and the member's actions are counted. Accepts a multiple of 0.5 from 0 to 10. */
      actionCost?: number | null;
      /**
       * Format: int32
       * @description How many hexes away that is. Needed where the manual gives a range. Accepts a whole number from 0 to 1000.
       */
      distance?: number | null;
      /** @description The two adjoining sides to guard. Accepts a list of 2 to 2. */
      facings: components['schemas']['HexSide'][];
    };
    /** @description A unit heals its own members or those of an ally. */
    CruxEuropaHealInput: {
      /** @description The unit. */
      unit: components['schemas']['CruxEuropaUnitInput'];
      /** @description The members who may be called on, counted from 0. Left out, any who can. Accepts a list of 1 to 50, each a whole number from 0 to 49. */
      by?: number[] | null;
      /** @description The actions that it takes, in place of the manual's figure. Needed where the manual has none and the member's actions are counted. Accepts a multiple of 0.5 from 0 to 10. */
      actionCost?: number | null;
      /**
       * Format: int32
       * @description How many hexes away that is. Needed where the manual gives a range. Accepts a whole number from 0 to 1000.
       */
      distance?: number | null;
      /** @description The ally. Left out, the unit itself. */
      target?: components['schemas']['CruxEuropaUnitInput'] | null;
      /** @description The members to heal, counted from 0. Needed if several are hurt. Accepts a list of 1 to 50, each a whole number from 0 to 49. */
      patients?: number[] | null;
    };
    /** @description A unit tries to slip out of sight. */
    CruxEuropaHideInput: {
      /** @description The unit. */
      unit: components['schemas']['CruxEuropaUnitInput'];
      /** @description The members who may be called on, counted from 0. Left out, any who can. Accepts a list of 1 to 50, each a whole number from 0 to 49. */
      by?: number[] | null;
      /** @description The actions that it takes, in place of the manual's figure. Needed where the manual has none and the member's actions are counted. Accepts a multiple of 0.5 from 0 to 10. */
      actionCost?: number | null;
      /** @description What it hides in. */
      cover: components['schemas']['CruxEuropaCover'];
    };
    /** @description A unit tries something that no rule covers. */
    CruxEuropaImproviseInput: {
      /** @description The unit. */
      unit: components['schemas']['CruxEuropaUnitInput'];
      /** @description The members who may be called on, counted from 0. Left out, any who can. Accepts a list of 1 to 50, each a whole number from 0 to 49. */
      by?: number[] | null;
      /** @description The actions that it takes, in place of the manual's figure. Needed where the manual has none and the member's actions are counted. Accepts a multiple of 0.5 from 0 to 10. */
      actionCost?: number | null;
      /**
       * Format: int32
       * @description How many D10s to roll. Accepts a whole number from 1 to 20.
       * @default 1
       */
      dice?: number | null;
    };
    /** @description Something to put on the board. */
    CruxEuropaMarker: {
      /** @description What it is. */
      kind: components['schemas']['CruxEuropaMarkerKind'];
      /**
       * Format: int32
       * @description How many hexes it spreads from its own.
       */
      radius: number | null;
      /**
       * Format: int32
       * @description For an area spell: how many hexes it covers.
       */
      hexes: number | null;
      /**
       * Format: int32
       * @description The turn at whose start it takes effect: 1 is the enemy's next, and 2 its own side's next.
       */
      startsOnTurn: number | null;
      /**
       * Format: int32
       * @description The turn at whose end it goes, counted in the same way; 0 is this one.
       */
      endsOnTurn: number | null;
    };
    /**
     * @description Something that a ruling puts on the board.
     *
     *     - `SMOKE`: A cloud of smoke.
     *     - `FLARE`: Light that lifts the fog of war.
     *     - `SHRED_MINE`: It goes off at the end of the round in which it is triggered.
     *     - `VOLCANO_MINE`: It goes off as soon as a vehicle triggers it.
     *     - `DEMOLITION_PACK`: It goes off when its timer runs out.
     *     - `AMMO_CACHE`: It lasts until the phase ends.
     *     - `SIGIL`: A Geomancer's sigil.
     *     - `VANISH`: Where a unit vanished.
     *     - `RUBBLE`: A collapsed building.
     *     - `STEAM_CLOUD`: Steam Cloud.
     *     - `MAKE_A_PATH`: Make a Path.
     *     - `RAISE_WALL`: Raise Wall.
     *     - `DIG_TRENCH`: Dig Trench.
     * @enum {string}
     */
    CruxEuropaMarkerKind:
      | 'SMOKE'
      | 'FLARE'
      | 'SHRED_MINE'
      | 'VOLCANO_MINE'
      | 'DEMOLITION_PACK'
      | 'AMMO_CACHE'
      | 'SIGIL'
      | 'VANISH'
      | 'RUBBLE'
      | 'STEAM_CLOUD'
      | 'MAKE_A_PATH'
      | 'RAISE_WALL'
      | 'DIG_TRENCH';
    /** @description Attacks in Crux Europa. Every field but the lists is as in an attack, and holds for every cell. */
    CruxEuropaMatchupsInput: {
      /** @description The distances to try each pair at. Accepts a list of 1 to 100. */
      distances?: number[] | null;
      /**
       * @description What shelters it.
       * @default NONE
       */
      cover?: components['schemas']['CruxEuropaCover'] | null;
      /** @description The fortification in its hex. With this the faces of the dice matter, since a near miss wears it down. */
      fortification?: components['schemas']['CruxEuropaFortificationInput'] | null;
      /** @description The side of its hex through which the attack comes. Needed against facings of a fortification or of Block. */
      direction?: components['schemas']['HexSide'] | null;
      /**
       * @description The shots pass through smoke.
       * @default false
       */
      throughSmoke?: boolean | null;
      /**
       * @description The attacker has no line of sight.
       * @default false
       */
      outOfSight?: boolean | null;
      /**
       * @description It is in the same building as the attacker.
       * @default false
       */
      sameBuilding?: boolean | null;
      /**
       * Format: int32
       * @description For an area weapon: how many hexes it is from where the attack lands. Left out, the attack lands on `target`; each of `others` needs it. Accepts a whole number from 0 to 1000.
       */
      fromImpact?: number | null;
      /**
       * Format: int32
       * @description Where one weapon's dice are divided between targets: how many it gets. Accepts a whole number from 0 to 600.
       */
      shots?: number | null;
      /**
       * Format: int32
       * @description A member, counted from 0, whom the referee lets the attacker single out. Hits go there first. Accepts a whole number from 0 to 49.
       */
      aimAt?: number | null;
      /**
       * @description SHOOTING or MELEE. Blasts are SHOOTING.
       * @default SHOOTING
       */
      kind?: components['schemas']['AttackKind'] | null;
      /** @description The units that attack. Accepts a list of 1 to 100. */
      attackers: components['schemas']['CruxEuropaAttackerInput'][];
      /** @description The members who take part, counted from 0. Left out, all who can. Accepts a list of 1 to 50, each a whole number from 0 to 49. */
      by?: number[] | null;
      /** @description The units that each of them attacks. Accepts a list of 1 to 100. */
      targets: components['schemas']['CruxEuropaUnitInput'][];
      /** @description Further units in a blast, or among which the dice are divided. Accepts a list of up to 24. */
      others?: components['schemas']['CruxEuropaOtherTargetInput'][] | null;
      /** @description For Sweep: those of its three hexes that hold no target. Accepts a list of up to 24. */
      emptyHexes?: components['schemas']['CruxEuropaEmptyHexInput'][] | null;
      /**
       * @description The Urban Combat module is in play.
       * @default false
       */
      urban?: boolean | null;
      /**
       * @description The attacker is in an intact building of two or more storeys.
       * @default false
       */
      elevated?: boolean | null;
    };
    /** @description One soldier of a squad, or a whole vehicle. */
    CruxEuropaMember: {
      /** @description Health left, or a vehicle's Armor; 0 once it is down. */
      health: number;
      /** @description Its health when unhurt. `health` unless given. */
      maxHealth: number | null;
      /** @description Left out, it is standing if it has health, and incapacitated if not. */
      status: components['schemas']['CruxEuropaStatus'] | null;
      /** @description Its part in a mixed squad. */
      role: components['schemas']['CruxEuropaRole'] | null;
      /** @description The actions that it has each turn. Left out, they are not counted from one ruling to the next. */
      actions: number | null;
      /** @description The actions that it has spent this turn. */
      actionsSpent: number;
    };
    /** @description One soldier of a squad, or a whole vehicle. */
    CruxEuropaMemberInput: {
      /** @description Health left, or a vehicle's Armor; 0 once it is down. Accepts a multiple of 0.5 from 0 to 100. */
      health: number;
      /** @description Its health when unhurt. `health` unless given. Accepts a multiple of 0.5 from 0.5 to 100. */
      maxHealth?: number | null;
      /** @description Left out, it is standing if it has health, and incapacitated if not. */
      status?: components['schemas']['CruxEuropaStatus'] | null;
      /** @description Its part in a mixed squad. */
      role?: components['schemas']['CruxEuropaRole'] | null;
      /** @description The actions that it has each turn. Left out, they are not counted from one ruling to the next. Accepts a multiple of 0.5 from 0.5 to 10. */
      actions?: number | null;
      /**
       * @description The actions that it has spent this turn. Accepts a multiple of 0.5 from 0 to 10.
       * @default 0
       */
      actionsSpent?: number | null;
    };
    /** @description A Geomancer mends a fortification. */
    CruxEuropaMendInput: {
      /** @description The unit. */
      unit: components['schemas']['CruxEuropaUnitInput'];
      /** @description The members who may be called on, counted from 0. Left out, any who can. Accepts a list of 1 to 50, each a whole number from 0 to 49. */
      by?: number[] | null;
      /** @description The actions that it takes, in place of the manual's figure. Needed where the manual has none and the member's actions are counted. Accepts a multiple of 0.5 from 0 to 10. */
      actionCost?: number | null;
      /**
       * Format: int32
       * @description What it costs, from the unit card. Needed if the unit's Essence is counted. Accepts a whole number from 0 to 99.
       */
      essence?: number | null;
      /** @description The fortification, damaged or collapsed. */
      fortification: components['schemas']['CruxEuropaFortificationInput'];
    };
    /** @description A unit lays a mine. */
    CruxEuropaMineInput: {
      /** @description The unit. */
      unit: components['schemas']['CruxEuropaUnitInput'];
      /** @description The members who may be called on, counted from 0. Left out, any who can. Accepts a list of 1 to 50, each a whole number from 0 to 49. */
      by?: number[] | null;
      /** @description The actions that it takes, in place of the manual's figure. Needed where the manual has none and the member's actions are counted. Accepts a multiple of 0.5 from 0 to 10. */
      actionCost?: number | null;
      /**
       * @description The hex has a mine in it already.
       * @default false
       */
      alreadyMined?: boolean | null;
    };
    /** @description A further unit that an attack may strike. */
    CruxEuropaOtherTargetInput: {
      /**
       * Format: int32
       * @description In hexes, from the attacker. For an area weapon, to the hex that is aimed at. Accepts a whole number from 0 to 1000.
       */
      distance?: number | null;
      /**
       * @description What shelters it.
       * @default NONE
       */
      cover?: components['schemas']['CruxEuropaCover'] | null;
      /** @description The fortification in its hex. With this the faces of the dice matter, since a near miss wears it down. */
      fortification?: components['schemas']['CruxEuropaFortificationInput'] | null;
      /** @description The side of its hex through which the attack comes. Needed against facings of a fortification or of Block. */
      direction?: components['schemas']['HexSide'] | null;
      /**
       * @description The shots pass through smoke.
       * @default false
       */
      throughSmoke?: boolean | null;
      /**
       * @description The attacker has no line of sight.
       * @default false
       */
      outOfSight?: boolean | null;
      /**
       * @description It is in the same building as the attacker.
       * @default false
       */
      sameBuilding?: boolean | null;
      /**
       * Format: int32
       * @description For an area weapon: how many hexes it is from where the attack lands. Left out, the attack lands on `target`; each of `others` needs it. Accepts a whole number from 0 to 1000.
       */
      fromImpact?: number | null;
      /**
       * Format: int32
       * @description Where one weapon's dice are divided between targets: how many it gets. Accepts a whole number from 0 to 600.
       */
      shots?: number | null;
      /**
       * Format: int32
       * @description A member, counted from 0, whom the referee lets the attacker single out. Hits go there first. Accepts a whole number from 0 to 49.
       */
      aimAt?: number | null;
      /** @description The unit. */
      unit: components['schemas']['CruxEuropaUnitInput'];
      /** @description The weapons that are aimed at this unit, by name, while the rest go at `target`. Accepts a list of 1 to 12. */
      using?: string[] | null;
      /** @description As `lineOfSight` gives it. Set here or on the attack, it holds for the whole attack. */
      urban?: boolean | null;
      /** @description As `lineOfSight` gives it. Set here or on the attack, it holds for the whole attack. */
      elevated?: boolean | null;
    };
    /**
     * @description A move that a ruling gives.
     *
     *     - `FLANK`: The hex of Flank!, for a unit that has moved already.
     *     - `VANISH`: Coming back near the place where it vanished.
     * @enum {string}
     */
    CruxEuropaOwedMove: 'FLANK' | 'VANISH';
    /** @description A Crux Europa unit on its board. */
    CruxEuropaPositionInput: {
      /** @description The board. */
      board: components['schemas']['HexBoardInput'];
      /** @description Where the unit stands. */
      at: components['schemas']['HexInput'];
      /** @description The unit. */
      unit: components['schemas']['CruxEuropaUnitInput'];
      /**
       * @description The Urban Combat module is in play.
       * @default false
       */
      urban?: boolean | null;
    };
    /** @description A vehicle starts the mission with a shell in its gun. */
    CruxEuropaPreloadInput: {
      /** @description The unit. */
      unit: components['schemas']['CruxEuropaUnitInput'];
      /** @description The name of the shell. */
      weapon: string;
      /**
       * @description The first turn has begun.
       * @default false
       */
      missionStarted?: boolean | null;
    };
    /** @description A unit uses an ability on a hex or on another unit. */
    CruxEuropaReachInput: {
      /** @description The unit. */
      unit: components['schemas']['CruxEuropaUnitInput'];
      /** @description The members who may be called on, counted from 0. Left out, any who can. Accepts a list of 1 to 50, each a whole number from 0 to 49. */
      by?: number[] | null;
      /** @description The actions that it takes, in place of the manual's figure. Needed where the manual has none and the member's actions are counted. Accepts a multiple of 0.5 from 0 to 10. */
      actionCost?: number | null;
      /**
       * Format: int32
       * @description How many hexes away that is. Needed where the manual gives a range. Accepts a whole number from 0 to 1000.
       */
      distance?: number | null;
    };
    /** @description A vehicle redlines its engine. */
    CruxEuropaRedlineInput: {
      /** @description The unit. */
      unit: components['schemas']['CruxEuropaUnitInput'];
      /** @description The members who may be called on, counted from 0. Left out, any who can. Accepts a list of 1 to 50, each a whole number from 0 to 49. */
      by?: number[] | null;
      /** @description The actions that it takes, in place of the manual's figure. Needed where the manual has none and the member's actions are counted. Accepts a multiple of 0.5 from 0 to 10. */
      actionCost?: number | null;
      /**
       * Format: int32
       * @description How far it moves. Left out, give the unit's own `hexesMoved` once it has moved. Accepts a whole number from 0 to 1000.
       */
      hexesMoved?: number | null;
    };
    /** @description A unit loads a weapon. */
    CruxEuropaReloadInput: {
      /** @description The unit. */
      unit: components['schemas']['CruxEuropaUnitInput'];
      /** @description The members who may be called on, counted from 0. Left out, any who can. Accepts a list of 1 to 50, each a whole number from 0 to 49. */
      by?: number[] | null;
      /** @description The actions that it takes, in place of the manual's figure. Needed where the manual has none and the member's actions are counted. Accepts a multiple of 0.5 from 0 to 10. */
      actionCost?: number | null;
      /** @description The name of the weapon, shell or grenade. It may be left out where there is only one. */
      weapon?: string | null;
    };
    /** @description An Engineer repairs a vehicle. */
    CruxEuropaRepairInput: {
      /** @description The unit. */
      unit: components['schemas']['CruxEuropaUnitInput'];
      /** @description The members who may be called on, counted from 0. Left out, any who can. Accepts a list of 1 to 50, each a whole number from 0 to 49. */
      by?: number[] | null;
      /** @description The actions that it takes, in place of the manual's figure. Needed where the manual has none and the member's actions are counted. Accepts a multiple of 0.5 from 0 to 10. */
      actionCost?: number | null;
      /**
       * Format: int32
       * @description How many hexes away that is. Needed where the manual gives a range. Accepts a whole number from 0 to 1000.
       */
      distance?: number | null;
      /** @description The vehicle. */
      target: components['schemas']['CruxEuropaUnitInput'];
      /** @description The Armor that a success restores, from the unit card. Accepts a multiple of 0.5 from 0.5 to 100. */
      amount: number;
      /**
       * Format: int32
       * @description The Hit Rating, where an upgrade changes it from 7. Accepts a whole number from 1 to 9.
       */
      rating?: number | null;
    };
    /** @description A Supply Officer hands out a reload or a single-shot item. */
    CruxEuropaResupplyInput: {
      /** @description The unit. */
      unit: components['schemas']['CruxEuropaUnitInput'];
      /** @description The members who may be called on, counted from 0. Left out, any who can. Accepts a list of 1 to 50, each a whole number from 0 to 49. */
      by?: number[] | null;
      /** @description The actions that it takes, in place of the manual's figure. Needed where the manual has none and the member's actions are counted. Accepts a multiple of 0.5 from 0 to 10. */
      actionCost?: number | null;
      /**
       * Format: int32
       * @description How many hexes away that is. Needed where the manual gives a range. Accepts a whole number from 0 to 1000.
       */
      distance?: number | null;
      /** @description The ally. Left out, the unit itself. */
      target?: components['schemas']['CruxEuropaUnitInput'] | null;
      /** @description The name of the weapon that gets it. */
      weapon: string;
    };
    /**
     * @description The part that a member plays in a mixed squad.
     *
     *     - `ADJUTANT`: The first of an Officier squad to fall.
     *     - `LIEUTENANT`: The only member who may call Flank!
     *     - `MEDIC`: The only member who may give First Aid.
     *     - `SUPPLY_OFFICER`: The member who has the Resupply Kit.
     *     - `GEISTFUHRER`: The leader of a mob of Clay Golems.
     * @enum {string}
     */
    CruxEuropaRole: 'ADJUTANT' | 'LIEUTENANT' | 'MEDIC' | 'SUPPLY_OFFICER' | 'GEISTFUHRER';
    /** @description The fields of an attack in Crux Europa that the board settles. */
    CruxEuropaSight: {
      /**
       * Format: int32
       * @description In hexes, from the attacker. For an area weapon, to the hex that is aimed at.
       */
      distance: number | null;
      /** @description What shelters it. */
      cover: components['schemas']['CruxEuropaCover'];
      /** @description The fortification in its hex. With this the faces of the dice matter, since a near miss wears it down. */
      fortification: components['schemas']['CruxEuropaFortification'] | null;
      /** @description The side of its hex through which the attack comes. Needed against facings of a fortification or of Block. */
      direction: components['schemas']['HexSide'] | null;
      /** @description The shots pass through smoke. */
      throughSmoke: boolean;
      /** @description The attacker has no line of sight. */
      outOfSight: boolean;
      /** @description It is in the same building as the attacker. */
      sameBuilding: boolean;
      /** @description The Urban Combat module is in play. */
      urban: boolean;
      /** @description The attacker is in an intact building of two or more storeys. */
      elevated: boolean;
    };
    /** @description Two Crux Europa units on their board. */
    CruxEuropaSightInput: {
      /** @description The board. */
      board: components['schemas']['HexBoardInput'];
      /** @description Where the attacker stands. */
      from: components['schemas']['HexInput'];
      /** @description Where the target stands. */
      to: components['schemas']['HexInput'];
      /** @description The unit that looks. */
      attacker: components['schemas']['CruxEuropaUnitInput'];
      /** @description The unit that is looked at. Left out, the hex itself is. */
      target?: components['schemas']['CruxEuropaUnitInput'] | null;
      /**
       * @description The Urban Combat module is in play.
       * @default false
       */
      urban?: boolean | null;
    };
    /** @description A sigil that is to be drained. */
    CruxEuropaSigilInput: {
      /**
       * Format: int32
       * @description The Essence that it gives, from the unit card. Accepts a whole number from 0 to 99.
       */
      essence: number;
      /**
       * @description It lies in the Geomancer's Control zone, directly or by a chain of sigils.
       * @default true
       */
      controlled?: boolean | null;
      /**
       * @description Another Geomancer is detonating it this turn.
       * @default false
       */
      beingDetonated?: boolean | null;
    };
    /** @description A Crux Europa unit whose options are wanted. */
    CruxEuropaSituationInput: {
      /** @description The unit. */
      unit: components['schemas']['CruxEuropaUnitInput'];
      /** @description The allies within reach of its abilities. Left out, it can use them only on itself. Accepts a list of up to 24. */
      allies?: components['schemas']['CruxEuropaUnitInput'][] | null;
    };
    /** @description A Geomancer casts a spell. */
    CruxEuropaSpellInput: {
      /** @description The unit. */
      unit: components['schemas']['CruxEuropaUnitInput'];
      /** @description The members who may be called on, counted from 0. Left out, any who can. Accepts a list of 1 to 50, each a whole number from 0 to 49. */
      by?: number[] | null;
      /** @description The actions that it takes, in place of the manual's figure. Needed where the manual has none and the member's actions are counted. Accepts a multiple of 0.5 from 0 to 10. */
      actionCost?: number | null;
      /**
       * Format: int32
       * @description What it costs, from the unit card. Needed if the unit's Essence is counted. Accepts a whole number from 0 to 99.
       */
      essence?: number | null;
    };
    /** @description A unit spots an enemy for its allies. */
    CruxEuropaSpotInput: {
      /** @description The unit. */
      unit: components['schemas']['CruxEuropaUnitInput'];
      /** @description The members who may be called on, counted from 0. Left out, any who can. Accepts a list of 1 to 50, each a whole number from 0 to 49. */
      by?: number[] | null;
      /** @description The actions that it takes, in place of the manual's figure. Needed where the manual has none and the member's actions are counted. Accepts a multiple of 0.5 from 0 to 10. */
      actionCost?: number | null;
      /** @description The enemy. */
      target: components['schemas']['CruxEuropaUnitInput'];
      /** @description The `id` of the ally that is to get the bonus. Left out, the first to attack gets it. */
      recipient?: string | null;
    };
    /**
     * @description Whether a member can fight.
     *
     *     - `STANDING`: Able to act, wounded or not.
     *     - `INCAPACITATED`: Out of action until healed.
     *     - `KILLED`: Past healing. For a vehicle, wrecked.
     * @enum {string}
     */
    CruxEuropaStatus: 'STANDING' | 'INCAPACITATED' | 'KILLED';
    /** @description A Crux Europa squad or vehicle. */
    CruxEuropaUnit: {
      /** @description The caller's own id for the unit. It comes back unchanged. */
      id: string | null;
      /** @description The caller's own name for the unit. It comes back unchanged. */
      name: string | null;
      /** @description Its special rules, as keywords. */
      rules: string[];
      /** @description What sort of unit it is. */
      type: components['schemas']['CruxEuropaUnitType'];
      /** @description In the order in which they take hits. A vehicle is one member. The fallen stay in the list. */
      members: components['schemas']['CruxEuropaMember'][];
      /**
       * Format: int32
       * @description Its Move, in hexes.
       */
      move: number | null;
      /** @description The abilities that are working on it now: `Iron Will!`, `Fear!`, `Flank!`. One that is only in `rules` waits to be used. */
      effects: string[];
      /** @description The one-use abilities that it has spent: `Rally!`, `Vanish!`, `Iron Will!`. */
      used: string[];
      /** @description The weapons, mines and kits that it carries. */
      weapons: components['schemas']['CruxEuropaWeapon'][];
      /**
       * Format: int32
       * @description A Geomancer's Essence. Left out, it is not counted.
       */
      essence: number | null;
      /** @description While it blocks: the side that its shields face. */
      blockFacing: components['schemas']['HexSide'] | null;
      /**
       * Format: int32
       * @description While it redlines: how far it moved.
       */
      hexesMoved: number | null;
      /** @description An enemy has spotted it this turn, so a Spotter effect on it works against it. */
      spotted: boolean;
      /** @description While it is spotted: the `id` of the one enemy that gets the bonus. */
      spottedFor: string | null;
      /** @description It came under Fear! in its own turn, from Overwatch, so the end of this turn does not lift it. */
      fearLingers: boolean;
      /** @description It broke down its gun this turn, and so may not run. */
      brokeDown: boolean;
      /** @description A move that a ruling has given it this turn, for `legalMoves` and `checkMove` to judge. */
      moveOwed: components['schemas']['CruxEuropaOwedMove'] | null;
    };
    /** @description A unit at the start or end of a turn. */
    CruxEuropaUnitActionInput: {
      /** @description The unit. */
      unit: components['schemas']['CruxEuropaUnitInput'];
    };
    /** @description A Crux Europa squad or vehicle. */
    CruxEuropaUnitInput: {
      /** @description The caller's own id for the unit. It comes back unchanged. */
      id?: string | null;
      /** @description The caller's own name for the unit. It comes back unchanged. */
      name?: string | null;
      /** @description Its special rules, as keywords. Accepts a list of up to 64. */
      rules?: string[] | null;
      /**
       * @description What sort of unit it is.
       * @default INFANTRY
       */
      type?: components['schemas']['CruxEuropaUnitType'] | null;
      /** @description In the order in which they take hits. A vehicle is one member. The fallen stay in the list. Accepts a list of 1 to 50. */
      members: components['schemas']['CruxEuropaMemberInput'][];
      /**
       * Format: int32
       * @description Its Move, in hexes. Accepts a whole number from 0 to 100.
       */
      move?: number | null;
      /** @description The abilities that are working on it now: `Iron Will!`, `Fear!`, `Flank!`. One that is only in `rules` waits to be used. Accepts a list of up to 64. */
      effects?: string[] | null;
      /** @description The one-use abilities that it has spent: `Rally!`, `Vanish!`, `Iron Will!`. Accepts a list of up to 64. */
      used?: string[] | null;
      /** @description The weapons, mines and kits that it carries. Accepts a list of up to 12. */
      weapons?: components['schemas']['CruxEuropaWeaponInput'][] | null;
      /**
       * Format: int32
       * @description A Geomancer's Essence. Left out, it is not counted. Accepts a whole number from 0 to 99.
       */
      essence?: number | null;
      /** @description While it blocks: the side that its shields face. */
      blockFacing?: components['schemas']['HexSide'] | null;
      /**
       * Format: int32
       * @description While it redlines: how far it moved. Accepts a whole number from 0 to 1000.
       */
      hexesMoved?: number | null;
      /**
       * @description An enemy has spotted it this turn, so a Spotter effect on it works against it.
       * @default false
       */
      spotted?: boolean | null;
      /** @description While it is spotted: the `id` of the one enemy that gets the bonus. */
      spottedFor?: string | null;
      /**
       * @description It came under Fear! in its own turn, from Overwatch, so the end of this turn does not lift it.
       * @default false
       */
      fearLingers?: boolean | null;
      /**
       * @description It broke down its gun this turn, and so may not run.
       * @default false
       */
      brokeDown?: boolean | null;
      /** @description A move that a ruling has given it this turn, for `legalMoves` and `checkMove` to judge. */
      moveOwed?: components['schemas']['CruxEuropaOwedMove'] | null;
    };
    /**
     * @description What sort of unit it is.
     *
     *     - `INFANTRY`: A squad or a lone soldier on foot.
     *     - `ARMOR`: A tank, armored car or walker.
     *     - `AIRCRAFT`: A unit in the air.
     * @enum {string}
     */
    CruxEuropaUnitType: 'INFANTRY' | 'ARMOR' | 'AIRCRAFT';
    /** @description `count` members each make `attacks` rolls, hitting at or under `rating`. A keyword brings the figures that the manual prints for it; fields given here override them. Each kind of shell or grenade is a weapon of its own. */
    CruxEuropaWeapon: {
      /** @description Its name. One that is a weapon rule's own name, such as `Sniper Rifle`, brings that rule. */
      name: string | null;
      /**
       * Format: int32
       * @description How many members have one. Only those who are standing use theirs.
       */
      count: number;
      /**
       * Format: int32
       * @description D10s that each of them rolls.
       */
      attacks: number;
      /**
       * Format: int32
       * @description Its Hit Rating: a D10 at or under this hits.
       */
      rating: number | null;
      /** @description What one hit deals. */
      damage: number | null;
      /**
       * Format: int32
       * @description Its listed range, in hexes.
       */
      range: number | null;
      /**
       * Format: int32
       * @description For a weapon with an area of effect: how many hexes it spreads from where it lands.
       */
      radius: number | null;
      /** @description Its special rules, as keywords. */
      rules: string[];
      /** @description The actions that one use takes. Left out, one whole action. */
      actionCost: number | null;
      /**
       * Format: int32
       * @description The rounds that each copy holds when full. Left out, ammunition is not counted.
       */
      magazine: number | null;
      /** @description The rounds now in each copy. Left out, all are full. */
      rounds: number[] | null;
      /**
       * Format: int32
       * @description The reloads, or shells, that each copy starts with: 0 for a supply that is not reloaded, such as grenades. Left out, they are unlimited.
       */
      reloads: number | null;
      /** @description The reloads that each copy has left. Left out, all of them. */
      reloadsLeft: number[] | null;
      /** @description The member who carries each copy, counted from 0. Left out, a weapon that everyone has goes by the order of `members`, and any other is taken up by whoever is standing. */
      bearers: number[] | null;
    };
    /** @description `count` members each make `attacks` rolls, hitting at or under `rating`. A keyword brings the figures that the manual prints for it; fields given here override them. Each kind of shell or grenade is a weapon of its own. */
    CruxEuropaWeaponInput: {
      /** @description Its name. One that is a weapon rule's own name, such as `Sniper Rifle`, brings that rule. */
      name?: string | null;
      /**
       * Format: int32
       * @description How many members have one. Only those who are standing use theirs. Accepts a whole number from 0 to 600.
       */
      count: number;
      /**
       * Format: int32
       * @description D10s that each of them rolls. Accepts a whole number from 1 to 600.
       * @default 1
       */
      attacks?: number | null;
      /**
       * Format: int32
       * @description Its Hit Rating: a D10 at or under this hits. Accepts a whole number from 1 to 9.
       */
      rating?: number | null;
      /** @description What one hit deals. Accepts a multiple of 0.5 from 0 to 100. */
      damage?: number | null;
      /**
       * Format: int32
       * @description Its listed range, in hexes. Accepts a whole number from 0 to 1000.
       */
      range?: number | null;
      /**
       * Format: int32
       * @description For a weapon with an area of effect: how many hexes it spreads from where it lands. Accepts a whole number from 0 to 1000.
       */
      radius?: number | null;
      /** @description Its special rules, as keywords. Accepts a list of up to 64. */
      rules?: string[] | null;
      /** @description The actions that one use takes. Left out, one whole action. Accepts a multiple of 0.5 from 0 to 10. */
      actionCost?: number | null;
      /**
       * Format: int32
       * @description The rounds that each copy holds when full. Left out, ammunition is not counted. Accepts a whole number from 1 to 99.
       */
      magazine?: number | null;
      /** @description The rounds now in each copy. Left out, all are full. Accepts a list of up to 50, each a whole number from 0 to 99. */
      rounds?: number[] | null;
      /**
       * Format: int32
       * @description The reloads, or shells, that each copy starts with: 0 for a supply that is not reloaded, such as grenades. Left out, they are unlimited. Accepts a whole number from 0 to 99.
       */
      reloads?: number | null;
      /** @description The reloads that each copy has left. Left out, all of them. Accepts a list of up to 50, each a whole number from 0 to 99. */
      reloadsLeft?: number[] | null;
      /** @description The member who carries each copy, counted from 0. Left out, a weapon that everyone has goes by the order of `members`, and any other is taken up by whoever is standing. Accepts a list of up to 50, each a whole number from 0 to 49. */
      bearers?: number[] | null;
    };
    /** @description A fortification at the end of a turn. */
    CruxEuropaWearInput: {
      /** @description The fortification, as the last attack left it. */
      fortification: components['schemas']['CruxEuropaFortificationInput'];
    };
    /** @description Outcomes that are peculiar to one game. One field is set. */
    Details: {
      /** @description For Konflikt '47. */
      konflikt47: components['schemas']['Konflikt47Details'] | null;
      /** @description For Cold War. */
      coldWar: components['schemas']['ColdWarDetails'] | null;
      /** @description For Crux Europa. */
      cruxEuropa: components['schemas']['CruxEuropaDetails'] | null;
      /** @description For Synaptik Tactics. */
      synaptikTactics: components['schemas']['SynaptikTacticsDetails'] | null;
      /** @description For WW2 Optional Rules. */
      ww2Optional: components['schemas']['Ww2OptionalDetails'] | null;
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
     *     - `OPPOSED`: Of every `dicePerScore` dice, the last `opposingDice` are the opponent's; each side's highest counts.
     * @enum {string}
     */
    DiceReading: 'EACH' | 'SUM' | 'HIGHEST' | 'OPPOSED';
    /** @description One thing that a house rule does. `games` lists each game's hooks, with the roles and facts of each. */
    EffectInput: {
      /** @description The key of a hook: `to-hit`. */
      hook: string;
      /** @description One of the hook's `roles`. */
      role: components['schemas']['HookRole'];
      /** @description Signed as the game prints it. A reroll or a prohibition takes none. Accepts a number from -10000 to 10000. */
      value?: number | null;
      /** @description All of these must hold. Accepts a list of up to 6. */
      when?: components['schemas']['ConditionInput'][] | null;
    };
    /** @description Something that a player might look up, in Umpire's own words. */
    Entry: {
      /** @description Unique across games: `konflikt-47/core-rule/pins`. */
      id: string;
      /** @description What it is. */
      kind: components['schemas']['FoundKind'];
      /** @description Its name. */
      name: string;
      /** @description The game that it belongs to. */
      game: components['schemas']['GameId'];
      /** @description Its other names. */
      aliases: string[];
      /** @description What it is or does. Distances are in inches, or in hexes on a hex board. */
      text: string;
      /** @description Where a special rule or a core rule is published. */
      source: components['schemas']['RuleSource'] | null;
      /** @description For a core rule: how sure it is. */
      certainty: components['schemas']['Certainty'] | null;
      /** @description A core rule's open questions, or the convention itself. */
      conventions: components['schemas']['Convention'][];
      /** @description Set for a special rule. */
      rule: components['schemas']['RuleReference'] | null;
    };
    EntryArguments: {
      /** @description An id from `search`, `coreRules` or an `explainedBy`. */
      id: string;
    };
    /** @description An entry that an answer points to. The query `entry` and the rulebook bundle have its text. */
    EntryReference: {
      /** @description Unique across games: `konflikt-47/core-rule/pins`. */
      id: string;
      /** @description What it is. */
      kind: components['schemas']['FoundKind'];
      /** @description Its name. */
      name: string;
    };
    /** @description A request whose answer a rule shapes. */
    Example: {
      /** @description The name of a field of Query. */
      query: string;
      /** @description Its arguments. */
      arguments: unknown;
    };
    /**
     * @description The side of the target that an attack strikes.
     *
     *     - `FRONT`: From in front.
     *     - `SIDE`: From a flank.
     *     - `REAR`: From behind.
     * @enum {string}
     */
    Facing: 'FRONT' | 'SIDE' | 'REAR';
    FindRouteArguments: {
      /** @description How the request is to be judged. */
      options?: components['schemas']['OptionsInput'] | null;
      /** @description The unit and the board. */
      position: components['schemas']['PositionInput'];
      /** @description The move. */
      move: components['schemas']['MoveInput'];
    };
    /**
     * @description What a fortified building is.
     *
     *     - `PILLBOX`: A pillbox, for one squad.
     *     - `BUNKER`: A bunker, for a squad and a gun.
     * @enum {string}
     */
    Fortification: 'PILLBOX' | 'BUNKER';
    /** @description An entry that a search found. */
    Found: {
      /** @description Unique across games: `konflikt-47/core-rule/pins`. */
      id: string;
      /** @description What it is. */
      kind: components['schemas']['FoundKind'];
      /** @description Its name. */
      name: string;
      /** @description The game that it belongs to. */
      game: components['schemas']['GameId'];
      /** @description Its other names. */
      aliases: string[];
      /** @description What it is or does. Distances are in inches, or in hexes on a hex board. */
      text: string;
      /** @description Where a special rule or a core rule is published. */
      source: components['schemas']['RuleSource'] | null;
      /** @description For a core rule: how sure it is. */
      certainty: components['schemas']['Certainty'] | null;
      /** @description A core rule's open questions, or the convention itself. */
      conventions: components['schemas']['Convention'][];
      /** @description Set for a special rule. */
      rule: components['schemas']['RuleReference'] | null;
      /** @description Higher is better. Only the order has a meaning. */
      score: number;
      /** @description Why it was found. */
      reason: components['schemas']['FoundReason'];
      /** @description The alias that matched, where it was not the name. */
      alias: string | null;
      /** @description What to light up, in order. A match on players' words may have none. */
      highlights: components['schemas']['Highlight'][];
    };
    /**
     * @description A sort of thing that can be looked up.
     *
     *     - `SPECIAL_RULE`: A named rule, as `specialRules` lists it.
     *     - `CORE_RULE`: An order, step, test, modifier, state or kind of terrain.
     *     - `WEAPON`: A row of the game's weapon table.
     *     - `UNIT`: A unit card.
     *     - `CONVENTION`: A question that the known rules leave open.
     * @enum {string}
     */
    FoundKind: 'SPECIAL_RULE' | 'CORE_RULE' | 'WEAPON' | 'UNIT' | 'CONVENTION';
    /**
     * @description Why an entry was found.
     *
     *     - `NAME`: The search is its name or id, however spelt, with or without a value.
     *     - `ALIAS`: The search is one of its aliases.
     *     - `PREFIX`: Its name or an alias begins with the search, or has words that do.
     *     - `TYPO`: The search is a slip or two away from its name or an alias.
     *     - `PLAYERS_WORDS`: The search is what players call the thing.
     *     - `TEXT`: Its text has every word of the search, or a word that means the same.
     *     - `SOME_WORDS`: It answers to only some of the words of the search.
     *     - `WORD_FORM`: The search is another form of its name or an alias: `pinning` for Pins.
     *     - `INITIALS`: The search is the initials of its name or an alias: `TF`, `BPC`.
     *     - `MENTIONED`: Its name or an alias stands among the words of the search.
     * @enum {string}
     */
    FoundReason:
      | 'NAME'
      | 'ALIAS'
      | 'PREFIX'
      | 'TYPO'
      | 'PLAYERS_WORDS'
      | 'TEXT'
      | 'SOME_WORDS'
      | 'WORD_FORM'
      | 'INITIALS'
      | 'MENTIONED';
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
      /** @description Whether it is played on hexes, and takes a `board` where the others take a `table`. */
      onHexes: boolean;
      /** @description The kinds of attack that it has, the usual one first. */
      attackKinds: components['schemas']['AttackKind'][];
      /** @description Its open questions, each with its default in force. */
      conventions: components['schemas']['Convention'][];
      /** @description Where a house rule can have a say. */
      hooks: components['schemas']['Hook'][];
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
    GamesArguments: Record<string, never>;
    /** @description A hex of the board. */
    Hex: {
      /**
       * Format: int32
       * @description From west to east.
       */
      column: number;
      /**
       * Format: int32
       * @description From north to south.
       */
      row: number;
    };
    /** @description A hex board. A hex that is not listed is open ground. */
    HexBoardInput: {
      /**
       * Format: int32
       * @description Its width in hexes. Accepts a whole number from 1 to 250.
       */
      columns: number;
      /**
       * Format: int32
       * @description Its height in hexes. Accepts a whole number from 1 to 250.
       */
      rows: number;
      /** @description Its terrain. Accepts a list of up to 62500. */
      terrain?: components['schemas']['HexTerrainInput'][] | null;
      /** @description Every unit but those that the request is about. Accepts a list of up to 800. */
      others?: components['schemas']['HexPieceInput'][] | null;
      /** @description The hexes in which the unit may be deployed. In a whole game, the first player's zone. Accepts a list of up to 62500. */
      deploymentZone?: components['schemas']['HexInput'][] | null;
      /** @description In a whole game: the second player's zone. Accepts a list of up to 62500. */
      enemyDeploymentZone?: components['schemas']['HexInput'][] | null;
    };
    /** @description A hex. Hexes are pointy-topped and counted from 0; odd rows sit half a hex to the east. */
    HexInput: {
      /**
       * Format: int32
       * @description From west to east. Accepts a whole number from -10000 to 10000.
       */
      column: number;
      /**
       * Format: int32
       * @description From north to south. Accepts a whole number from -10000 to 10000.
       */
      row: number;
      /**
       * Format: int32
       * @description Not read. It is accepted so that the hexes of an answer can be sent on as they are. Accepts a whole number from 0 to 100000.
       */
      cost?: number | null;
    };
    /** @description Another unit on the board. */
    HexPieceInput: {
      /** @description The caller's own id for it. It comes back unchanged. */
      id?: string | null;
      /** @description Whose it is. */
      side: components['schemas']['Side'];
      /** @description Its special rules, as keywords. Accepts a list of up to 64. */
      rules?: string[] | null;
      /** @description What it is, for games in which that decides who may pass. */
      type?: components['schemas']['PieceType'] | null;
      /** @description Where it stands. */
      at: components['schemas']['HexInput'];
    };
    /**
     * @description A side of a hex. Row 0 is the northernmost.
     *
     *     - `EAST`: Towards the next column.
     *     - `SOUTH_EAST`: Towards the next row, eastwards.
     *     - `SOUTH_WEST`: Towards the next row, westwards.
     *     - `WEST`: Towards the column before.
     *     - `NORTH_WEST`: Towards the row before, westwards.
     *     - `NORTH_EAST`: Towards the row before, eastwards.
     * @enum {string}
     */
    HexSide: 'EAST' | 'SOUTH_EAST' | 'SOUTH_WEST' | 'WEST' | 'NORTH_WEST' | 'NORTH_EAST';
    /** @description Terrain in a hex. A hex may be listed more than once: for a building and the smoke over it. */
    HexTerrainInput: {
      /**
       * Format: int32
       * @description From west to east. Accepts a whole number from -10000 to 10000.
       */
      column: number;
      /**
       * Format: int32
       * @description From north to south. Accepts a whole number from -10000 to 10000.
       */
      row: number;
      /** @description What it is. */
      kind: components['schemas']['HexTerrainKind'];
      /**
       * Format: int32
       * @description How tall a building is. Accepts a whole number from 1 to 100.
       */
      storeys?: number | null;
      /** @description The sides that a fortification covers. Accepts a list of up to 6. */
      facings?: components['schemas']['HexSide'][] | null;
      /**
       * Format: int32
       * @description What a fortification takes off a Hit Rating. Left out, it is whole. Accepts a whole number from 0 to 2.
       */
      strength?: number | null;
      /** @description Who laid a mine. Left out, the enemy did. */
      side?: components['schemas']['Side'] | null;
    };
    /**
     * @description What a hex holds.
     *
     *     - `COVER`: Woods, hedges or other ordinary cover.
     *     - `BUILDING`: An intact building.
     *     - `RUBBLE`: A collapsed building.
     *     - `IMPASSABLE`: Ground that cannot be entered.
     *     - `SMOKE`: Smoke, over whatever else the hex holds.
     *     - `FORTIFICATION`: A fortification that covers some `facings`.
     *     - `SHRED_MINE`: A mine against infantry.
     *     - `VOLCANO_MINE`: A mine against vehicles.
     * @enum {string}
     */
    HexTerrainKind:
      'COVER' | 'BUILDING' | 'RUBBLE' | 'IMPASSABLE' | 'SMOKE' | 'FORTIFICATION' | 'SHRED_MINE' | 'VOLCANO_MINE';
    /** @description A stretch of text that a search matched. */
    Highlight: {
      /** @description The text that it is in. */
      field: components['schemas']['HighlightField'];
      /**
       * Format: int32
       * @description Where it starts, in UTF-16 code units from 0.
       */
      start: number;
      /**
       * Format: int32
       * @description Just past where it ends.
       */
      end: number;
    };
    /**
     * @description A text that a search looks in.
     *
     *     - `NAME`: The name.
     *     - `ALIAS`: The match's `alias`.
     *     - `TEXT`: The text.
     * @enum {string}
     */
    HighlightField: 'NAME' | 'ALIAS' | 'TEXT';
    /** @description A place in a game's procedures where a house rule can have a say. */
    Hook: {
      /** @description For an effect's `hook`. */
      key: string;
      /** @description What an effect there does. */
      text: string;
      /** @description The roles in which it is asked. */
      roles: components['schemas']['HookRole'][];
      /** @description Null where an effect takes no value: a reroll, an exemption, a prohibition. */
      value: components['schemas']['HookValue'] | null;
      /** @description The facts that a condition may read. */
      facts: string[];
      /** @description The same facts, with what each can be. */
      conditions: components['schemas']['HookCondition'][];
    };
    /** @description What a condition may ask of one fact. */
    HookCondition: {
      /** @description The fact. */
      fact: string;
      /** @description What `is` may be. Null for a number, which `above` and `atMost` can test too. */
      values: string[] | null;
      /** @description It is a table distance, given in the request's unit of length. */
      length: boolean;
    };
    /**
     * @description Whose rule it must be for an effect to act.
     *
     *     - `ATTACKER`: The unit that attacks has the rule.
     *     - `WEAPON`: The weapon that is used has the rule.
     *     - `TARGET`: The unit that is attacked has the rule.
     *     - `UNIT`: The unit that tests, moves or fights has the rule.
     *     - `NEARBY`: A unit that the request lists as near has the rule.
     * @enum {string}
     */
    HookRole: 'ATTACKER' | 'WEAPON' | 'TARGET' | 'UNIT' | 'NEARBY';
    /** @description The `value` that a hook's effects take. */
    HookValue: {
      /** @description The lowest accepted; in inches for a length. */
      least: number;
      /** @description The highest accepted; in inches for a length. */
      most: number;
      /** @description It must be a whole number. */
      whole: boolean;
      /** @description It is a table distance, given in the request's unit of length. */
      length: boolean;
    };
    /** @description A rule of the caller's own. */
    HouseRuleInput: {
      /** @description What units and weapons call it. With a built-in rule's name, it replaces that rule. */
      name: string;
      /** @description What it does, for the players. */
      text?: string | null;
      /** @description What it does. Accepts a list of 1 to 12. */
      effects: components['schemas']['EffectInput'][];
    };
    ImportRosterArguments: {
      /** @description The file. */
      file: components['schemas']['RosterFileInput'];
      /** @description The game to read it as, for a list that does not name its own. */
      game?: components['schemas']['GameId'] | null;
      /**
       * @description The unit of the units' ranges and speeds. Send them on under the same one.
       * @default INCH
       */
      lengthUnit?: components['schemas']['LengthUnit'] | null;
    };
    /** @description One keyword as a list prints it. */
    Keyword: {
      /** @description As it stands in the text, value included. */
      written: string;
      /**
       * Format: int32
       * @description Where `written` starts in the text, in UTF-16 code units from 0. In a roster, always 0.
       */
      start: number;
      /**
       * Format: int32
       * @description Just past where it ends.
       */
      end: number;
      /** @description Null when the game has no such rule; `suggestions` then holds the near misses. */
      rule: components['schemas']['RuleReference'] | null;
      /** @description The X of `Blast (X)`, the 4 of `Assault 4+`. */
      value: string | null;
      /** @description Rules whose names are close to an unknown keyword, closest first. */
      suggestions: components['schemas']['RuleReference'][];
    };
    /** @description A Konflikt '47 test, reaction or piece of upkeep. Set one field. */
    Konflikt47ActionInput:
      | {
          /** @description Gives a unit an order, with the test that it may have to pass. */
          orderTest: components['schemas']['Konflikt47OrderTestInput'];
        }
      | {
          /** @description The same as `orderTest` with a Rally order. */
          rally: components['schemas']['Konflikt47TestInput'];
        }
      | {
          /** @description A morale check. A unit that fails is destroyed. */
          moraleCheck: components['schemas']['Konflikt47TestInput'];
        }
      | {
          /** @description The check of a unit that horrors assault, which decides whether it may react. */
          horrorCheck: components['schemas']['Konflikt47TestInput'];
        }
      | {
          /** @description An Elite unit that has carried out its order tests to have another this turn. */
          secondOrder: components['schemas']['Konflikt47TestInput'];
        }
      | {
          /** @description A reaction, with its test. */
          react: components['schemas']['Konflikt47ReactionInput'];
        }
      | {
          /** @description Cavalry or bikers go on foot for good, as part of an Advance. */
          dismount: components['schemas']['Konflikt47UnitActionInput'];
        }
      | {
          /** @description Troops get into a transport. It takes a Run order, whose test is taken as passed. */
          board: components['schemas']['Konflikt47BoardInput'];
        }
      | {
          /** @description Passengers get out, on an Advance or a Run. */
          disembark: components['schemas']['Konflikt47UnitActionInput'];
        }
      | {
          /** @description A gun is hitched to a vehicle. It takes a Run order, whose test is taken as passed. */
          limber: components['schemas']['Konflikt47LimberInput'];
        }
      | {
          /** @description A gun is unhitched. It takes a Run order, whose test is taken as passed, so it cannot fire this turn. */
          unlimber: components['schemas']['Konflikt47UnlimberInput'];
        }
      | {
          /** @description A mortar or howitzer fires smoke at a point, in place of its shot. Its order test is taken as passed. */
          fireSmoke: components['schemas']['Konflikt47SmokeInput'];
        }
      | {
          /** @description Rolls what becomes of one cloud of smoke at the start of a turn. */
          smokeDrifts: components['schemas']['Konflikt47DriftInput'];
        }
      | {
          /** @description An observer makes his one call of the game. It takes a Fire order, whose test is taken as passed. */
          callSupport: components['schemas']['Konflikt47CallInput'];
        }
      | {
          /** @description Rolls whether fire support arrives: a preparatory bombardment before the game, and the rest at the start of each turn after the call. */
          supportArrives: components['schemas']['Konflikt47ArrivalInput'];
        }
      | {
          /** @description What fire support that has arrived does to one unit under it. */
          bombard: components['schemas']['Konflikt47BombardInput'];
        }
      | {
          /** @description A unit that enters a minefield. Its `order` says whether it is running. */
          crossMinefield: components['schemas']['Konflikt47MinefieldInput'];
        }
      | {
          /** @description One unit of passengers escapes from a destroyed transport. */
          bailOut: components['schemas']['Konflikt47UnitActionInput'];
        }
      | {
          /** @description Rolls how far a unit may move after a melee. */
          consolidate: components['schemas']['Konflikt47UnitActionInput'];
        }
      | {
          /** @description Takes back the order die, and clears whatever lasts one turn. */
          endOfTurn: components['schemas']['Konflikt47EndOfTurnInput'];
        };
    /** @description A Konflikt '47 army. */
    Konflikt47Army: {
      /** @description The most that it may cost. A standard game is 1,000. */
      pointsLimit: number | null;
      /** @description Its platoons. */
      platoons: components['schemas']['Konflikt47Platoon'][];
    };
    /** @description A Konflikt '47 army. */
    Konflikt47ArmyInput: {
      /** @description The most that it may cost. A standard game is 1,000. Accepts a number from 0 to 1000000. */
      pointsLimit?: number | null;
      /** @description Its platoons. Accepts a list of up to 20. */
      platoons: components['schemas']['Konflikt47PlatoonInput'][];
    };
    /**
     * @description What becomes of fire support, a smoke round or a cloud.
     *
     *     - `ON_TARGET`: It lands where it was aimed. A cloud stays where it is.
     *     - `ASTRAY`: It lands `distance` off, towards `bearing`. With no bearing the opponent moves it, or picks the target of an air strike.
     *     - `DELAYED`: Roll again next turn. Its owner may first move the point by `distance`, or name another target.
     *     - `GONE`: It never comes. A cloud blows away.
     * @enum {string}
     */
    Konflikt47Arrival: 'ON_TARGET' | 'ASTRAY' | 'DELAYED' | 'GONE';
    /** @description Rolls whether fire support arrives: a preparatory bombardment before the game, and the rest at the start of each turn after the call. */
    Konflikt47ArrivalInput: {
      /** @description What is awaited. */
      support: components['schemas']['Konflikt47Support'];
      /** @description The observer who called it, or any unit of the army that fires it, for its national rules. */
      caller?: components['schemas']['Konflikt47UnitInput'] | null;
    };
    /** @description A Konflikt '47 attack. A melee is hand-to-hand on both sides unless a side chooses point blank fire. */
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
      /** @description From the attacker to the target. Shooting needs it; a melee without it is taken to reach. Accepts a length from 0 to 10000. */
      distance?: number | null;
      /**
       * @description The target's cover.
       * @default NONE
       */
      cover?: components['schemas']['Konflikt47Cover'] | null;
      /**
       * @description The side of a vehicle or gun that is struck.
       * @default FRONT
       */
      facing?: components['schemas']['Facing'] | null;
      /**
       * @description The target is inside a building.
       * @default false
       */
      inBuilding?: boolean | null;
      /**
       * @description The attacker cannot see the target, so only indirect fire can reach it.
       * @default false
       */
      outOfSight?: boolean | null;
      /**
       * @description The line of fire crosses smoke.
       * @default false
       */
      throughSmoke?: boolean | null;
      /**
       * @description The scenario is fought at night.
       * @default false
       */
      night?: boolean | null;
      /** @description At night: how far the scenario lets the attacker see. Not needed with IR Vision. Accepts a length from 0 to 10000. */
      visibility?: number | null;
      /**
       * @description The target is outside the attacker's front arc, so Fixed weapons do not bear.
       * @default false
       */
      outOfArc?: boolean | null;
      /** @description Left out, a gun with both fires anti-tank at vehicles and HE at the rest. */
      round?: components['schemas']['Konflikt47Round'] | null;
      /**
       * @description Howitzers fire indirectly, and not over open sights. Mortars always do.
       * @default false
       */
      indirect?: boolean | null;
      /**
       * @description The target has moved since the attacker last fired indirectly at it.
       * @default false
       */
      targetMoved?: boolean | null;
      /**
       * @description The shots are a Firefight or Stand and Shoot reaction, whose test has been passed.
       * @default false
       */
      reaction?: boolean | null;
      /**
       * @description The target is an attacking aircraft. Only the hits are rolled.
       * @default false
       */
      aircraft?: boolean | null;
      /**
       * @description In a melee: how the attacker fights.
       * @default HAND_TO_HAND
       */
      attackerFights?: components['schemas']['Konflikt47Fighting'] | null;
      /**
       * @description In a melee: how the target fights.
       * @default HAND_TO_HAND
       */
      targetFights?: components['schemas']['Konflikt47Fighting'] | null;
      /**
       * @description In a melee: this is a follow-on round, with the same attacker as the first.
       * @default false
       */
      followOn?: boolean | null;
      /**
       * @description In a melee: the assault crosses rough ground.
       * @default false
       */
      throughRough?: boolean | null;
      /**
       * @description In a melee: the target has already taken its check for Horror, as `horrorCheck`.
       * @default false
       */
      horrorChecked?: boolean | null;
      /** @description Near the attacker. Friends within 6 inches that matter: officers, medics, horrors; a command vehicle within 12. Accepts a list of up to 24. */
      nearAttacker?: components['schemas']['Konflikt47UnitInput'][] | null;
      /** @description Near the target. Friends within 6 inches that matter: officers, medics, horrors; a command vehicle within 12. Accepts a list of up to 24. */
      nearTarget?: components['schemas']['Konflikt47UnitInput'][] | null;
      /**
       * Format: int32
       * @description The bonus of an officer within 6 inches of the attacker, in place of listing him. Accepts a whole number from 0 to 4.
       * @default 0
       */
      attackerOfficerBonus?: number | null;
      /**
       * Format: int32
       * @description The bonus of an officer within 6 inches of the target, in place of listing him. Accepts a whole number from 0 to 4.
       * @default 0
       */
      targetOfficerBonus?: number | null;
      /**
       * @description A horror that the request does not list is within 6 inches of the attacker.
       * @default false
       */
      attackerNearHorror?: boolean | null;
      /**
       * @description A horror that the request does not list is within 6 inches of the target.
       * @default false
       */
      targetNearHorror?: boolean | null;
      /** @description Whom a sniper or exceptional damage takes first: `leader`, or the bearer of the target's weapon of this name. */
      aimAt?: string | null;
      /** @description The target's own choice of casualties: the weapons whose bearers fall first, in order. Accepts a list of up to 12. */
      targetLoses?: string[] | null;
      /** @description In a melee: the same for the attacker. Accepts a list of up to 12. */
      attackerLoses?: string[] | null;
      /** @description The units that ride in the target. Accepts a list of up to 24. */
      passengers?: components['schemas']['Konflikt47UnitInput'][] | null;
    };
    /** @description A unit of Konflikt '47, and the weapons that it uses in a matchup. */
    Konflikt47AttackerInput: {
      /** @description The caller's own id for the unit. It comes back unchanged. */
      id?: string | null;
      /** @description The caller's own name for the unit. It comes back unchanged. */
      name?: string | null;
      /** @description Its special rules, as keywords. Accepts a list of up to 64. */
      rules?: string[] | null;
      /**
       * @description What it is.
       * @default INFANTRY
       */
      type?: components['schemas']['Konflikt47UnitType'] | null;
      /** @description Regular, unless a rule such as Green says otherwise. */
      quality?: components['schemas']['Konflikt47Quality'] | null;
      /**
       * Format: int32
       * @description Models still in the unit: a gun's crew, 1 for a vehicle, 0 once it is destroyed. Accepts a whole number from 0 to 50.
       */
      models: number;
      /**
       * Format: int32
       * @description Its pin markers. Accepts a whole number from 0 to 99.
       * @default 0
       */
      pins?: number | null;
      /** @description The order that it has this turn. An attacker without one fires, or runs into a melee. */
      order?: components['schemas']['Konflikt47Order'] | null;
      /**
       * Format: int32
       * @description For a vehicle: 6 is a soft-skin, and 7 or more is armoured. Accepts a whole number from 6 to 11.
       */
      damageValue?: number | null;
      /** @description The weapons that it carries. Accepts a list of up to 12. */
      weapons?: components['schemas']['Konflikt47WeaponInput'][] | null;
      /**
       * Format: int32
       * @description For a transport: how many ordinary men it holds. Accepts a whole number from 0 to 100.
       */
      transportCapacity?: number | null;
      /** @description It is the crew of one weapon, and not a squad. Left out, it is if it has one Team weapon and either nothing else or at most three men. */
      weaponTeam?: boolean | null;
      /**
       * @description Its NCO is dead.
       * @default false
       */
      ncoLost?: boolean | null;
      /**
       * @description For a vehicle: it can no longer move.
       * @default false
       */
      immobilised?: boolean | null;
      /**
       * @description A gravity pulse has damaged it, so its next order may not be Run.
       * @default false
       */
      cannotRun?: boolean | null;
      /**
       * @description It is riding in a transport or, if it is a gun, on tow.
       * @default false
       */
      embarked?: boolean | null;
      /**
       * @description It has made its Recce reaction this turn.
       * @default false
       */
      recceUsed?: boolean | null;
      /** @description Set once it has fired indirectly. */
      rangedIn?: components['schemas']['Konflikt47RangedInInput'] | null;
      /** @description The weapons that have fired this turn, by name. They cannot fire again. Accepts a list of up to 12. */
      fired?: string[] | null;
      /** @description The move that its last ruling left it. Clear it once the move is made. */
      owedMove?: components['schemas']['Konflikt47OwedMove'] | null;
      /** @description How far that move may go, where it was rolled for. Accepts a length from 0 to 10000. */
      owedDistance?: number | null;
      /** @description It was set up hidden, and nothing has yet given it away. */
      hidden?: boolean | null;
      /** @description For a vehicle: the heaviest gun that it can tow. */
      tows?: components['schemas']['Konflikt47GunWeight'] | null;
      /** @description For a vehicle: it has a gun on tow. */
      towing?: boolean | null;
      /** @description For an observer: it has made its one call of the game. */
      supportCalled?: boolean | null;
      /** @description It has had its test for a second order this turn. */
      secondOrderUsed?: boolean | null;
      /**
       * Format: int32
       * @description Its rail gun's power has failed: 2 in the turn of that shot, and 1 in the next, when it counts. Accepts a whole number from 1 to 2.
       */
      powerFailed?: number | null;
      /**
       * Format: int32
       * @description As this turn began: how many units the enemy had lost, less its own army's losses. Accepts a whole number from -200 to 200.
       */
      armyLead?: number | null;
      /** @description The attacker's weapons that take part, by name; one without a name is `weapon 1`, `weapon 2` and so on. Left out, all that may be used together are. Accepts a list of up to 12. */
      using?: string[] | null;
    };
    /** @description Troops get into a transport. It takes a Run order, whose test is taken as passed. */
    Konflikt47BoardInput: {
      /** @description The unit. */
      unit: components['schemas']['Konflikt47UnitInput'];
      /** @description The transport, with its `transportCapacity`. */
      target: components['schemas']['Konflikt47UnitInput'];
      /** @description The units that are already aboard. Accepts a list of up to 24. */
      passengers?: components['schemas']['Konflikt47UnitInput'][] | null;
      /** @description To the transport, before the Run. Left out, the unit is taken to reach it. Accepts a length from 0 to 10000. */
      distance?: number | null;
    };
    /** @description What fire support that has arrived does to one unit under it. */
    Konflikt47BombardInput: {
      /** @description The unit. */
      unit: components['schemas']['Konflikt47UnitInput'];
      /**
       * Format: int32
       * @description The bonus of an officer within 6 inches: 1 for a second lieutenant, up to 4 for a major. Accepts a whole number from 0 to 4.
       * @default 0
       */
      officerBonus?: number | null;
      /**
       * @description A horror that `nearby` does not list is within 6 inches, friend or foe.
       * @default false
       */
      nearHorror?: boolean | null;
      /** @description Friends within 6 inches that matter: officers, medics, horrors; a command vehicle within 12. Accepts a list of up to 24. */
      nearby?: components['schemas']['Konflikt47UnitInput'][] | null;
      /** @description The units that ride in it. Accepts a list of up to 24. */
      passengers?: components['schemas']['Konflikt47UnitInput'][] | null;
      /** @description What falls on it. Smoke does no harm. */
      support: components['schemas']['Konflikt47Support'];
      /** @description The observer who called it, or any unit of the army that fires it, for its national rules. */
      caller?: components['schemas']['Konflikt47UnitInput'] | null;
      /**
       * @description For an air strike: the aircraft only passes over, so the unit takes D3-1 pins. Ask this first, for each unit within 12 inches of the target.
       * @default false
       */
      flyover?: boolean | null;
    };
    /** @description An observer makes his one call of the game. It takes a Fire order, whose test is taken as passed. */
    Konflikt47CallInput: {
      /** @description The unit. */
      unit: components['schemas']['Konflikt47UnitInput'];
      /** @description What he calls. Left out, a barrage or an air strike, as his rule has it. */
      support?: components['schemas']['Konflikt47Support'] | null;
      /**
       * @description He cannot see the point or unit that he names.
       * @default false
       */
      outOfSight?: boolean | null;
    };
    /**
     * @description What about half or more of the target is behind.
     *
     *     - `NONE`: Nothing.
     *     - `SOFT`: Hedges, crops or woods: -1 to hit.
     *     - `HARD`: Walls, ruins or earthworks: -2 to hit.
     * @enum {string}
     */
    Konflikt47Cover: 'NONE' | 'SOFT' | 'HARD';
    /** @description Outcomes of a Konflikt '47 ruling that an app must act on. One that the ruling cannot have is null. */
    Konflikt47Details: {
      /** @description The target, or the unit that checked, broke and is gone. */
      routed: boolean | null;
      /** @description The transport is destroyed: resolve `bailOut` for each of its passengers. */
      passengersBailOut: boolean | null;
      /** @description Both sides are still there, and fight a follow-on round if both accept it. */
      followOnOpen: boolean | null;
      /** @description The attacker may not decline the follow-on round. */
      attackerMustFollowOn: boolean | null;
      /** @description The target may not decline the follow-on round. */
      targetMustFollowOn: boolean | null;
      /** @description After a check for Horror: the unit may react to the assault. */
      mayReact: boolean | null;
      /** @description The unit now shoots: resolve that as an attack with `reaction` set. */
      shoots: boolean | null;
      /** @description Set where an order test came up double 6. */
      fubar: components['schemas']['Konflikt47Fubar'] | null;
      /**
       * Format: int32
       * @description How many order dice its player may now take from the bag, for friends that have none.
       */
      extraOrders: number | null;
      /** @description How near those friends must be. */
      extraOrdersWithin: number | null;
      /** @description After `fireSmoke`, `supportArrives` or `smokeDrifts`. */
      arrival: components['schemas']['Konflikt47Arrival'] | null;
      /** @description How far the barrage or cloud reaches from its centre. */
      radius: number | null;
      /** @description How far its centre moves, or may be moved. */
      distance: number | null;
      /**
       * Format: int32
       * @description The way it moves, in degrees: 0 points along +x, and 90 along +y.
       */
      bearing: number | null;
    };
    /** @description Rolls what becomes of one cloud of smoke at the start of a turn. */
    Konflikt47DriftInput: {
      /** @description The caller's own id for the cloud, for the summary. */
      cloud?: string | null;
    };
    /** @description Takes back the order die, and clears whatever lasts one turn. */
    Konflikt47EndOfTurnInput: {
      /** @description The unit. */
      unit: components['schemas']['Konflikt47UnitInput'];
      /**
       * @description Carry an Ambush or Down order into the next turn.
       * @default false
       */
      keepOrder?: boolean | null;
      /**
       * @description It is an empty transport, and nearer to an enemy than to any friend.
       * @default false
       */
      abandoned?: boolean | null;
    };
    /** @description One unit of a platoon. */
    Konflikt47Entry: {
      /** @description The slot that it fills. */
      slot: components['schemas']['Konflikt47Slot'];
      /** @description What it costs. */
      points: number;
      /** @description What objections call it. */
      name: string | null;
      /** @description The unit. Transport capacity is checked from it. */
      unit: components['schemas']['Konflikt47Unit'] | null;
      /**
       * Format: int32
       * @description The entry that it rides in, by its place in this platoon's list, from 0.
       */
      carriedBy: number | null;
      /** @description In the OTHER slot: it is the free unit that a national rule among its `rules` gives the army. */
      free: boolean | null;
    };
    /** @description One unit of a platoon. */
    Konflikt47EntryInput: {
      /** @description The slot that it fills. */
      slot: components['schemas']['Konflikt47Slot'];
      /** @description What it costs. Accepts a number from 0 to 1000000. */
      points: number;
      /** @description What objections call it. */
      name?: string | null;
      /** @description The unit. Transport capacity is checked from it. */
      unit?: components['schemas']['Konflikt47UnitInput'] | null;
      /**
       * Format: int32
       * @description The entry that it rides in, by its place in this platoon's list, from 0. Accepts a whole number from 0 to 199.
       */
      carriedBy?: number | null;
      /** @description In the OTHER slot: it is the free unit that a national rule among its `rules` gives the army. */
      free?: boolean | null;
    };
    /**
     * @description How one side fights at close quarters.
     *
     *     - `HAND_TO_HAND`: With its attack dice.
     *     - `POINT_BLANK_FIRE`: With its small arms, before any hand-to-hand blows.
     * @enum {string}
     */
    Konflikt47Fighting: 'HAND_TO_HAND' | 'POINT_BLANK_FIRE';
    /**
     * @description What a double 6 on an order test leads to.
     *
     *     - `FRIENDLY_FIRE`: The unit fires on a friend that the opponent picks, among those with an enemy within 12 inches.
     *     - `PANIC`: The unit runs from the nearest enemy that it can see.
     *     - `DOWN`: It can do neither, and goes Down.
     * @enum {string}
     */
    Konflikt47Fubar: 'FRIENDLY_FIRE' | 'PANIC' | 'DOWN';
    /**
     * @description The class of a gun, for moving and towing it.
     *
     *     - `LIGHT`: Its crew can move it.
     *     - `MEDIUM`: Its crew can move it.
     *     - `HEAVY`: Heavy or super-heavy: it moves only on tow.
     * @enum {string}
     */
    Konflikt47GunWeight: 'LIGHT' | 'MEDIUM' | 'HEAVY';
    /** @description A gun is hitched to a vehicle. It takes a Run order, whose test is taken as passed. */
    Konflikt47LimberInput: {
      /** @description The unit. */
      unit: components['schemas']['Konflikt47UnitInput'];
      /** @description The vehicle, with the class of gun that it `tows`. */
      target: components['schemas']['Konflikt47UnitInput'];
      /** @description The units that ride in it. A vehicle tows or carries, never both. Accepts a list of up to 24. */
      passengers?: components['schemas']['Konflikt47UnitInput'][] | null;
      /** @description To the vehicle, before the Run. Left out, the gun is taken to reach it. Accepts a length from 0 to 10000. */
      distance?: number | null;
    };
    /** @description Attacks in Konflikt '47. Every field but the lists is as in an attack, and holds for every cell. */
    Konflikt47MatchupsInput: {
      /**
       * @description How the attack is made.
       * @default SHOOTING
       */
      kind?: components['schemas']['AttackKind'] | null;
      /** @description The units that attack. Accepts a list of 1 to 100. */
      attackers: components['schemas']['Konflikt47AttackerInput'][];
      /** @description The units that each of them attacks. Accepts a list of 1 to 100. */
      targets: components['schemas']['Konflikt47UnitInput'][];
      /** @description The distances to try each pair at. Accepts a list of 1 to 100. */
      distances?: number[] | null;
      /**
       * @description The target's cover.
       * @default NONE
       */
      cover?: components['schemas']['Konflikt47Cover'] | null;
      /**
       * @description The side of a vehicle or gun that is struck.
       * @default FRONT
       */
      facing?: components['schemas']['Facing'] | null;
      /**
       * @description The target is inside a building.
       * @default false
       */
      inBuilding?: boolean | null;
      /**
       * @description The attacker cannot see the target, so only indirect fire can reach it.
       * @default false
       */
      outOfSight?: boolean | null;
      /**
       * @description The line of fire crosses smoke.
       * @default false
       */
      throughSmoke?: boolean | null;
      /**
       * @description The scenario is fought at night.
       * @default false
       */
      night?: boolean | null;
      /** @description At night: how far the scenario lets the attacker see. Not needed with IR Vision. Accepts a length from 0 to 10000. */
      visibility?: number | null;
      /**
       * @description The target is outside the attacker's front arc, so Fixed weapons do not bear.
       * @default false
       */
      outOfArc?: boolean | null;
      /** @description Left out, a gun with both fires anti-tank at vehicles and HE at the rest. */
      round?: components['schemas']['Konflikt47Round'] | null;
      /**
       * @description Howitzers fire indirectly, and not over open sights. Mortars always do.
       * @default false
       */
      indirect?: boolean | null;
      /**
       * @description The target has moved since the attacker last fired indirectly at it.
       * @default false
       */
      targetMoved?: boolean | null;
      /**
       * @description The shots are a Firefight or Stand and Shoot reaction, whose test has been passed.
       * @default false
       */
      reaction?: boolean | null;
      /**
       * @description The target is an attacking aircraft. Only the hits are rolled.
       * @default false
       */
      aircraft?: boolean | null;
      /**
       * @description In a melee: how the attacker fights.
       * @default HAND_TO_HAND
       */
      attackerFights?: components['schemas']['Konflikt47Fighting'] | null;
      /**
       * @description In a melee: how the target fights.
       * @default HAND_TO_HAND
       */
      targetFights?: components['schemas']['Konflikt47Fighting'] | null;
      /**
       * @description In a melee: this is a follow-on round, with the same attacker as the first.
       * @default false
       */
      followOn?: boolean | null;
      /**
       * @description In a melee: the assault crosses rough ground.
       * @default false
       */
      throughRough?: boolean | null;
      /**
       * @description In a melee: the target has already taken its check for Horror, as `horrorCheck`.
       * @default false
       */
      horrorChecked?: boolean | null;
      /** @description Near the attacker. Friends within 6 inches that matter: officers, medics, horrors; a command vehicle within 12. Accepts a list of up to 24. */
      nearAttacker?: components['schemas']['Konflikt47UnitInput'][] | null;
      /** @description Near the target. Friends within 6 inches that matter: officers, medics, horrors; a command vehicle within 12. Accepts a list of up to 24. */
      nearTarget?: components['schemas']['Konflikt47UnitInput'][] | null;
      /**
       * Format: int32
       * @description The bonus of an officer within 6 inches of the attacker, in place of listing him. Accepts a whole number from 0 to 4.
       * @default 0
       */
      attackerOfficerBonus?: number | null;
      /**
       * Format: int32
       * @description The bonus of an officer within 6 inches of the target, in place of listing him. Accepts a whole number from 0 to 4.
       * @default 0
       */
      targetOfficerBonus?: number | null;
      /**
       * @description A horror that the request does not list is within 6 inches of the attacker.
       * @default false
       */
      attackerNearHorror?: boolean | null;
      /**
       * @description A horror that the request does not list is within 6 inches of the target.
       * @default false
       */
      targetNearHorror?: boolean | null;
      /** @description Whom a sniper or exceptional damage takes first: `leader`, or the bearer of the target's weapon of this name. */
      aimAt?: string | null;
      /** @description The target's own choice of casualties: the weapons whose bearers fall first, in order. Accepts a list of up to 12. */
      targetLoses?: string[] | null;
      /** @description In a melee: the same for the attacker. Accepts a list of up to 12. */
      attackerLoses?: string[] | null;
      /** @description The units that ride in the target. Accepts a list of up to 24. */
      passengers?: components['schemas']['Konflikt47UnitInput'][] | null;
    };
    /** @description A unit that enters a minefield. Its `order` says whether it is running. */
    Konflikt47MinefieldInput: {
      /** @description The unit. */
      unit: components['schemas']['Konflikt47UnitInput'];
      /**
       * Format: int32
       * @description The bonus of an officer within 6 inches: 1 for a second lieutenant, up to 4 for a major. Accepts a whole number from 0 to 4.
       * @default 0
       */
      officerBonus?: number | null;
      /**
       * @description A horror that `nearby` does not list is within 6 inches, friend or foe.
       * @default false
       */
      nearHorror?: boolean | null;
      /** @description Friends within 6 inches that matter: officers, medics, horrors; a command vehicle within 12. Accepts a list of up to 24. */
      nearby?: components['schemas']['Konflikt47UnitInput'][] | null;
      /** @description The units that ride in it. Accepts a list of up to 24. */
      passengers?: components['schemas']['Konflikt47UnitInput'][] | null;
      /** @description Left out, the convention `mines` decides. */
      mines?: components['schemas']['Konflikt47Mines'] | null;
    };
    /**
     * @description What a minefield is sown with.
     *
     *     - `ANTI_PERSONNEL`: Pen +2, or +3 against vehicles.
     *     - `ANTI_TANK`: Pen +5, against vehicles only.
     *     - `MIXED`: Pen +2, or +5 against vehicles.
     * @enum {string}
     */
    Konflikt47Mines: 'ANTI_PERSONNEL' | 'ANTI_TANK' | 'MIXED';
    /**
     * @description A face of the order die.
     *
     *     - `FIRE`: Shoot without moving.
     *     - `ADVANCE`: Move, and then shoot at -1.
     *     - `RUN`: Move at the double, or assault.
     *     - `AMBUSH`: Wait, and shoot when a target shows itself.
     *     - `RALLY`: Shed D6 pins.
     *     - `DOWN`: Keep low: troops are at -1 to be hit.
     *     - `ASSAULT`: A Run that ends in an assault. The die shows Run.
     * @enum {string}
     */
    Konflikt47Order: 'FIRE' | 'ADVANCE' | 'RUN' | 'AMBUSH' | 'RALLY' | 'DOWN' | 'ASSAULT';
    /** @description Gives a unit an order, with the test that it may have to pass. */
    Konflikt47OrderTestInput: {
      /** @description The unit. */
      unit: components['schemas']['Konflikt47UnitInput'];
      /**
       * Format: int32
       * @description The bonus of an officer within 6 inches: 1 for a second lieutenant, up to 4 for a major. Accepts a whole number from 0 to 4.
       * @default 0
       */
      officerBonus?: number | null;
      /**
       * @description A horror that `nearby` does not list is within 6 inches, friend or foe.
       * @default false
       */
      nearHorror?: boolean | null;
      /** @description Friends within 6 inches that matter: officers, medics, horrors; a command vehicle within 12. Accepts a list of up to 24. */
      nearby?: components['schemas']['Konflikt47UnitInput'][] | null;
      /** @description The order. */
      order: components['schemas']['Konflikt47Order'];
      /** @description With a Run: the unit that it means to assault. Closed armour may call for a test at -3. */
      target?: components['schemas']['Konflikt47UnitInput'] | null;
      /**
       * @description It can see an enemy, to flee from after a FUBAR or, for a vehicle, to reverse from.
       * @default true
       */
      enemyInSight?: boolean | null;
      /**
       * @description It could fire on a friend that has an enemy within 12 inches, after a FUBAR.
       * @default true
       */
      friendNearEnemy?: boolean | null;
      /** @description It is coming on from reserve: it must pass a test at -1, to Advance or Run. */
      fromReserve?: boolean | null;
      /** @description With `fromReserve`: it comes on from a flank. */
      outflanking?: boolean | null;
      /** @description With a Run or an assault: it goes at full speed straight for the nearest enemy that it sees. */
      towardsEnemy?: boolean | null;
      /** @description An enemy unit is within 12 inches. */
      enemyNear?: boolean | null;
      /** @description The order is given at set-up, before the first turn, as a few special rules allow. */
      beforeGame?: boolean | null;
      /** @description For a gun: the Run is to be hitched to a tow, which even a heavy gun may. */
      toTow?: boolean | null;
    };
    /**
     * @description A move that a ruling has ordered or allowed, outside an order.
     *
     *     - `REVERSE`: After a failed order test.
     *     - `PANIC`: After a FUBAR.
     *     - `ESCAPE`: The reaction.
     *     - `RUN_TO_COVER`: The reaction.
     *     - `RECCE`: The reaction.
     *     - `CONSOLIDATE`: After a melee.
     *     - `BREAK_OFF`: A walker backs away from the vehicle that it struck.
     *     - `DISEMBARK`: A gun is set down behind its tow.
     *     - `BAIL_OUT`: Out of a destroyed transport.
     * @enum {string}
     */
    Konflikt47OwedMove:
      | 'REVERSE'
      | 'PANIC'
      | 'ESCAPE'
      | 'RUN_TO_COVER'
      | 'RECCE'
      | 'CONSOLIDATE'
      | 'BREAK_OFF'
      | 'DISEMBARK'
      | 'BAIL_OUT';
    /** @description One platoon. */
    Konflikt47Platoon: {
      /** @description Left out, it is a reinforced platoon. */
      kind: components['schemas']['Konflikt47PlatoonKind'] | null;
      /** @description Its units. */
      entries: components['schemas']['Konflikt47Entry'][];
    };
    /** @description One platoon. */
    Konflikt47PlatoonInput: {
      /** @description Left out, it is a reinforced platoon. */
      kind?: components['schemas']['Konflikt47PlatoonKind'] | null;
      /** @description Its units. Accepts a list of up to 200. */
      entries: components['schemas']['Konflikt47EntryInput'][];
    };
    /**
     * @description Which slots a platoon has.
     *
     *     - `REINFORCED`: A lieutenant, two to five squads, and their support.
     *     - `ARMOURED`: Three to five vehicles in TANK and ARMOURED_CAR, at most three squads, and at most one of each other kind.
     * @enum {string}
     */
    Konflikt47PlatoonKind: 'REINFORCED' | 'ARMOURED';
    /** @description A Konflikt '47 unit on the table. */
    Konflikt47PositionInput: {
      /** @description The table. Left out, it is bare and 72 by 48 inches. */
      table?: components['schemas']['TableInput'] | null;
      /** @description Where the moving base stands. */
      at: components['schemas']['PlacementInput'];
      /** @description The unit that moves. */
      unit: components['schemas']['Konflikt47UnitInput'];
      /**
       * Format: int32
       * @description The bonus of an officer within 6 inches, for the order test. Accepts a whole number from 0 to 4.
       * @default 0
       */
      officerBonus?: number | null;
    };
    /**
     * @description Sets morale and, for troops, damage value.
     *
     *     - `INEXPERIENCED`: Morale 8, damage value 3+.
     *     - `REGULAR`: Morale 9, damage value 4+.
     *     - `VETERAN`: Morale 10, damage value 5+.
     * @enum {string}
     */
    Konflikt47Quality: 'INEXPERIENCED' | 'REGULAR' | 'VETERAN';
    /** @description How far a mortar or howitzer has ranged in. It holds while neither unit moves. */
    Konflikt47RangedIn: {
      /**
       * Format: int32
       * @description What its next indirect shot at that target needs.
       */
      needs: number;
      /** @description The target's `id`, if it had one. */
      targetId: string | null;
    };
    /** @description How far a mortar or howitzer has ranged in. It holds while neither unit moves. */
    Konflikt47RangedInInput: {
      /**
       * Format: int32
       * @description What its next indirect shot at that target needs. Accepts a whole number from 2 to 6.
       */
      needs: number;
      /** @description The target's `id`, if it had one. */
      targetId?: string | null;
    };
    /**
     * @description An answer to an enemy's ordered action.
     *
     *     - `GO_DOWN`: When shot at: go Down, with no test.
     *     - `FIREFIGHT`: When shot at: shoot back.
     *     - `RUN_TO_COVER`: When shot at: move into nearby cover.
     *     - `STAND_AND_SHOOT`: When assaulted: fire at the chargers.
     *     - `ESCAPE`: When assaulted: make a Run move directly away.
     *     - `RECCE`: For a Recce vehicle, when shot at or assaulted: reverse, and go Down.
     * @enum {string}
     */
    Konflikt47Reaction: 'GO_DOWN' | 'FIREFIGHT' | 'RUN_TO_COVER' | 'STAND_AND_SHOOT' | 'ESCAPE' | 'RECCE';
    /** @description A reaction, with its test. */
    Konflikt47ReactionInput: {
      /** @description The unit. */
      unit: components['schemas']['Konflikt47UnitInput'];
      /**
       * Format: int32
       * @description The bonus of an officer within 6 inches: 1 for a second lieutenant, up to 4 for a major. Accepts a whole number from 0 to 4.
       * @default 0
       */
      officerBonus?: number | null;
      /**
       * @description A horror that `nearby` does not list is within 6 inches, friend or foe.
       * @default false
       */
      nearHorror?: boolean | null;
      /** @description Friends within 6 inches that matter: officers, medics, horrors; a command vehicle within 12. Accepts a list of up to 24. */
      nearby?: components['schemas']['Konflikt47UnitInput'][] | null;
      /** @description What an enemy has declared against it. Left out, whatever a reaction calls for is taken to be so. */
      threat?: components['schemas']['Konflikt47Threat'] | null;
      /** @description To the enemy in question. Left out, ranges are not checked. Accepts a length from 0 to 10000. */
      distance?: number | null;
      /**
       * @description It has just failed its check for Horror.
       * @default false
       */
      horrified?: boolean | null;
      /** @description The enemy in question, whose rules may bar a reaction. */
      enemy?: components['schemas']['Konflikt47UnitInput'] | null;
      /** @description The reaction. */
      reaction: components['schemas']['Konflikt47Reaction'];
    };
    /**
     * @description What a gun with two kinds of round fires.
     *
     *     - `ANTI_TANK`: Solid shot, at its printed Pen.
     *     - `HIGH_EXPLOSIVE`: An HE shell.
     * @enum {string}
     */
    Konflikt47Round: 'ANTI_TANK' | 'HIGH_EXPLOSIVE';
    /** @description The fields of an attack in Konflikt '47 that the board settles. */
    Konflikt47Sight: {
      /** @description From the attacker to the target. Shooting needs it; a melee without it is taken to reach. */
      distance: number | null;
      /** @description The target's cover. */
      cover: components['schemas']['Konflikt47Cover'];
      /** @description The side of a vehicle or gun that is struck. */
      facing: components['schemas']['Facing'];
      /** @description The target is inside a building. */
      inBuilding: boolean;
      /** @description The attacker cannot see the target, so only indirect fire can reach it. */
      outOfSight: boolean;
      /** @description The line of fire crosses smoke. */
      throughSmoke: boolean;
      /** @description The target is outside the attacker's front arc, so Fixed weapons do not bear. */
      outOfArc: boolean;
    };
    /** @description Two Konflikt '47 units on the table. */
    Konflikt47SightInput: {
      /** @description The table. Left out, it is bare and 72 by 48 inches. */
      table?: components['schemas']['TableInput'] | null;
      /** @description Where the attacker stands. */
      from: components['schemas']['PlacementInput'];
      /** @description Where the target stands. */
      to: components['schemas']['PlacementInput'];
      /** @description The unit that looks. Left out, it is plain infantry. */
      attacker?: components['schemas']['Konflikt47UnitInput'] | null;
      /** @description The unit that it looks at. Left out, it is plain infantry. */
      target?: components['schemas']['Konflikt47UnitInput'] | null;
    };
    /** @description A Konflikt '47 unit, and what is going on around it. */
    Konflikt47SituationInput: {
      /** @description The unit. */
      unit: components['schemas']['Konflikt47UnitInput'];
      /**
       * Format: int32
       * @description The bonus of an officer within 6 inches: 1 for a second lieutenant, up to 4 for a major. Accepts a whole number from 0 to 4.
       * @default 0
       */
      officerBonus?: number | null;
      /**
       * @description A horror that `nearby` does not list is within 6 inches, friend or foe.
       * @default false
       */
      nearHorror?: boolean | null;
      /** @description Friends within 6 inches that matter: officers, medics, horrors; a command vehicle within 12. Accepts a list of up to 24. */
      nearby?: components['schemas']['Konflikt47UnitInput'][] | null;
      /** @description What an enemy has declared against it. Left out, whatever a reaction calls for is taken to be so. */
      threat?: components['schemas']['Konflikt47Threat'] | null;
      /** @description To the enemy in question. Left out, ranges are not checked. Accepts a length from 0 to 10000. */
      distance?: number | null;
      /**
       * @description It has just failed its check for Horror.
       * @default false
       */
      horrified?: boolean | null;
      /** @description The enemy in question, whose rules may bar a reaction. */
      enemy?: components['schemas']['Konflikt47UnitInput'] | null;
    };
    /**
     * @description A place in a platoon. The numbers are those of the reinforced platoon.
     *
     *     - `LIEUTENANT`: A first or second lieutenant: exactly one.
     *     - `INFANTRY_SQUAD`: Two to five.
     *     - `SENIOR_OFFICER`: A captain or major: at most one.
     *     - `MEDIC`: At most one.
     *     - `FORWARD_OBSERVER`: For artillery or aircraft: at most one.
     *     - `MACHINE_GUN_TEAM`: At most one.
     *     - `MORTAR_TEAM`: At most one.
     *     - `SNIPER_TEAM`: At most one.
     *     - `FLAMETHROWER_TEAM`: At most one.
     *     - `ANTI_TANK_TEAM`: At most two, by the convention `anti-tank-teams`.
     *     - `ARTILLERY`: A field, anti-aircraft or anti-tank gun: at most one.
     *     - `ARMOURED_CAR`: An armoured car, a recce vehicle, or a scout or light walker: at most one.
     *     - `TANK`: A tank, tank destroyer, anti-aircraft vehicle, self-propelled gun, or medium or heavy walker: at most one.
     *     - `TRANSPORT`: At most one for each infantry unit.
     *     - `TOW`: At most one for each gun.
     *     - `OTHER`: Anything on top of the slots, such as a free unit or a character. Only its points are checked.
     * @enum {string}
     */
    Konflikt47Slot:
      | 'LIEUTENANT'
      | 'INFANTRY_SQUAD'
      | 'SENIOR_OFFICER'
      | 'MEDIC'
      | 'FORWARD_OBSERVER'
      | 'MACHINE_GUN_TEAM'
      | 'MORTAR_TEAM'
      | 'SNIPER_TEAM'
      | 'FLAMETHROWER_TEAM'
      | 'ANTI_TANK_TEAM'
      | 'ARTILLERY'
      | 'ARMOURED_CAR'
      | 'TANK'
      | 'TRANSPORT'
      | 'TOW'
      | 'OTHER';
    /** @description A mortar or howitzer fires smoke at a point, in place of its shot. Its order test is taken as passed. */
    Konflikt47SmokeInput: {
      /** @description The unit. */
      unit: components['schemas']['Konflikt47UnitInput'];
      /** @description The weapon, by name. Left out, it is the first that has smoke. */
      weapon?: string | null;
      /** @description To the point. Left out, it is taken to be in range. Accepts a length from 0 to 10000. */
      distance?: number | null;
      /**
       * @description It is the point at which the unit last fired smoke, so its ranging in holds.
       * @default false
       */
      samePoint?: boolean | null;
    };
    /**
     * @description Fire from off the table.
     *
     *     - `PREPARATORY`: A scenario's bombardment of the enemy's set-up, before the first turn.
     *     - `BARRAGE`: An artillery observer's barrage.
     *     - `SMOKE_BARRAGE`: An artillery observer's smoke.
     *     - `AIR_STRIKE`: An air observer's strike.
     * @enum {string}
     */
    Konflikt47Support: 'PREPARATORY' | 'BARRAGE' | 'SMOKE_BARRAGE' | 'AIR_STRIKE';
    /** @description A unit, and whatever near it bears on its morale. */
    Konflikt47TestInput: {
      /** @description The unit. */
      unit: components['schemas']['Konflikt47UnitInput'];
      /**
       * Format: int32
       * @description The bonus of an officer within 6 inches: 1 for a second lieutenant, up to 4 for a major. Accepts a whole number from 0 to 4.
       * @default 0
       */
      officerBonus?: number | null;
      /**
       * @description A horror that `nearby` does not list is within 6 inches, friend or foe.
       * @default false
       */
      nearHorror?: boolean | null;
      /** @description Friends within 6 inches that matter: officers, medics, horrors; a command vehicle within 12. Accepts a list of up to 24. */
      nearby?: components['schemas']['Konflikt47UnitInput'][] | null;
    };
    /**
     * @description What an enemy has declared against a unit.
     *
     *     - `SHOOTING`: It is being shot at.
     *     - `ASSAULT`: It is being assaulted.
     *     - `REACTION`: It is the target of an enemy's reaction or consolidation, which cannot be answered.
     * @enum {string}
     */
    Konflikt47Threat: 'SHOOTING' | 'ASSAULT' | 'REACTION';
    /** @description A Konflikt '47 squad, team, gun or vehicle. */
    Konflikt47Unit: {
      /** @description The caller's own id for the unit. It comes back unchanged. */
      id: string | null;
      /** @description The caller's own name for the unit. It comes back unchanged. */
      name: string | null;
      /** @description Its special rules, as keywords. */
      rules: string[];
      /** @description What it is. */
      type: components['schemas']['Konflikt47UnitType'];
      /** @description Regular, unless a rule such as Green says otherwise. */
      quality: components['schemas']['Konflikt47Quality'] | null;
      /**
       * Format: int32
       * @description Models still in the unit: a gun's crew, 1 for a vehicle, 0 once it is destroyed.
       */
      models: number;
      /**
       * Format: int32
       * @description Its pin markers.
       */
      pins: number;
      /** @description The order that it has this turn. An attacker without one fires, or runs into a melee. */
      order: components['schemas']['Konflikt47Order'] | null;
      /**
       * Format: int32
       * @description For a vehicle: 6 is a soft-skin, and 7 or more is armoured.
       */
      damageValue: number | null;
      /** @description The weapons that it carries. */
      weapons: components['schemas']['Konflikt47Weapon'][];
      /**
       * Format: int32
       * @description For a transport: how many ordinary men it holds.
       */
      transportCapacity: number | null;
      /** @description It is the crew of one weapon, and not a squad. Left out, it is if it has one Team weapon and either nothing else or at most three men. */
      weaponTeam: boolean | null;
      /** @description Its NCO is dead. */
      ncoLost: boolean;
      /** @description For a vehicle: it can no longer move. */
      immobilised: boolean;
      /** @description A gravity pulse has damaged it, so its next order may not be Run. */
      cannotRun: boolean;
      /** @description It is riding in a transport or, if it is a gun, on tow. */
      embarked: boolean;
      /** @description It has made its Recce reaction this turn. */
      recceUsed: boolean;
      /** @description Set once it has fired indirectly. */
      rangedIn: components['schemas']['Konflikt47RangedIn'] | null;
      /** @description The weapons that have fired this turn, by name. They cannot fire again. */
      fired: string[] | null;
      /** @description The move that its last ruling left it. Clear it once the move is made. */
      owedMove: components['schemas']['Konflikt47OwedMove'] | null;
      /** @description How far that move may go, where it was rolled for. */
      owedDistance: number | null;
      /** @description It was set up hidden, and nothing has yet given it away. */
      hidden: boolean | null;
      /** @description For a vehicle: the heaviest gun that it can tow. */
      tows: components['schemas']['Konflikt47GunWeight'] | null;
      /** @description For a vehicle: it has a gun on tow. */
      towing: boolean | null;
      /** @description For an observer: it has made its one call of the game. */
      supportCalled: boolean | null;
      /** @description It has had its test for a second order this turn. */
      secondOrderUsed: boolean | null;
      /**
       * Format: int32
       * @description Its rail gun's power has failed: 2 in the turn of that shot, and 1 in the next, when it counts.
       */
      powerFailed: number | null;
      /**
       * Format: int32
       * @description As this turn began: how many units the enemy had lost, less its own army's losses.
       */
      armyLead: number | null;
    };
    /** @description One unit. */
    Konflikt47UnitActionInput: {
      /** @description The unit. */
      unit: components['schemas']['Konflikt47UnitInput'];
    };
    /** @description A Konflikt '47 squad, team, gun or vehicle. */
    Konflikt47UnitInput: {
      /** @description The caller's own id for the unit. It comes back unchanged. */
      id?: string | null;
      /** @description The caller's own name for the unit. It comes back unchanged. */
      name?: string | null;
      /** @description Its special rules, as keywords. Accepts a list of up to 64. */
      rules?: string[] | null;
      /**
       * @description What it is.
       * @default INFANTRY
       */
      type?: components['schemas']['Konflikt47UnitType'] | null;
      /** @description Regular, unless a rule such as Green says otherwise. */
      quality?: components['schemas']['Konflikt47Quality'] | null;
      /**
       * Format: int32
       * @description Models still in the unit: a gun's crew, 1 for a vehicle, 0 once it is destroyed. Accepts a whole number from 0 to 50.
       */
      models: number;
      /**
       * Format: int32
       * @description Its pin markers. Accepts a whole number from 0 to 99.
       * @default 0
       */
      pins?: number | null;
      /** @description The order that it has this turn. An attacker without one fires, or runs into a melee. */
      order?: components['schemas']['Konflikt47Order'] | null;
      /**
       * Format: int32
       * @description For a vehicle: 6 is a soft-skin, and 7 or more is armoured. Accepts a whole number from 6 to 11.
       */
      damageValue?: number | null;
      /** @description The weapons that it carries. Accepts a list of up to 12. */
      weapons?: components['schemas']['Konflikt47WeaponInput'][] | null;
      /**
       * Format: int32
       * @description For a transport: how many ordinary men it holds. Accepts a whole number from 0 to 100.
       */
      transportCapacity?: number | null;
      /** @description It is the crew of one weapon, and not a squad. Left out, it is if it has one Team weapon and either nothing else or at most three men. */
      weaponTeam?: boolean | null;
      /**
       * @description Its NCO is dead.
       * @default false
       */
      ncoLost?: boolean | null;
      /**
       * @description For a vehicle: it can no longer move.
       * @default false
       */
      immobilised?: boolean | null;
      /**
       * @description A gravity pulse has damaged it, so its next order may not be Run.
       * @default false
       */
      cannotRun?: boolean | null;
      /**
       * @description It is riding in a transport or, if it is a gun, on tow.
       * @default false
       */
      embarked?: boolean | null;
      /**
       * @description It has made its Recce reaction this turn.
       * @default false
       */
      recceUsed?: boolean | null;
      /** @description Set once it has fired indirectly. */
      rangedIn?: components['schemas']['Konflikt47RangedInInput'] | null;
      /** @description The weapons that have fired this turn, by name. They cannot fire again. Accepts a list of up to 12. */
      fired?: string[] | null;
      /** @description The move that its last ruling left it. Clear it once the move is made. */
      owedMove?: components['schemas']['Konflikt47OwedMove'] | null;
      /** @description How far that move may go, where it was rolled for. Accepts a length from 0 to 10000. */
      owedDistance?: number | null;
      /** @description It was set up hidden, and nothing has yet given it away. */
      hidden?: boolean | null;
      /** @description For a vehicle: the heaviest gun that it can tow. */
      tows?: components['schemas']['Konflikt47GunWeight'] | null;
      /** @description For a vehicle: it has a gun on tow. */
      towing?: boolean | null;
      /** @description For an observer: it has made its one call of the game. */
      supportCalled?: boolean | null;
      /** @description It has had its test for a second order this turn. */
      secondOrderUsed?: boolean | null;
      /**
       * Format: int32
       * @description Its rail gun's power has failed: 2 in the turn of that shot, and 1 in the next, when it counts. Accepts a whole number from 1 to 2.
       */
      powerFailed?: number | null;
      /**
       * Format: int32
       * @description As this turn began: how many units the enemy had lost, less its own army's losses. Accepts a whole number from -200 to 200.
       */
      armyLead?: number | null;
    };
    /**
     * @description What a unit is, and how it moves.
     *
     *     - `INFANTRY`: Squads and teams, mounted or on foot.
     *     - `ARTILLERY`: A gun and its crew.
     *     - `WHEELED`: A vehicle on wheels.
     *     - `HALF_TRACK`: A half-tracked vehicle.
     *     - `TRACKED`: A vehicle on tracks.
     *     - `WALKER`: A vehicle on legs.
     * @enum {string}
     */
    Konflikt47UnitType: 'INFANTRY' | 'ARTILLERY' | 'WHEELED' | 'HALF_TRACK' | 'TRACKED' | 'WALKER';
    /** @description A gun is unhitched. It takes a Run order, whose test is taken as passed, so it cannot fire this turn. */
    Konflikt47UnlimberInput: {
      /** @description The unit. */
      unit: components['schemas']['Konflikt47UnitInput'];
      /** @description Its tow, which comes back no longer `towing`. */
      target?: components['schemas']['Konflikt47UnitInput'] | null;
    };
    /** @description A name from the game's weapon table brings its profile; fields given here override it. */
    Konflikt47Weapon: {
      /** @description Its name. One that is not in the table needs `range` and `shots`. */
      name: string;
      /**
       * Format: int32
       * @description How many the unit has; 0 once they are spent or lost.
       */
      count: number;
      /** @description Its longest range. */
      range: number | null;
      /** @description Its shortest range when it fires indirectly. */
      minimumRange: number | null;
      /** @description Its shots, as printed: `2`, `D6`, `2D6-1`. `0` for a weapon that does not shoot. */
      shots: string | null;
      /**
       * Format: int32
       * @description Its Pen: 0 for a small arm. Leave it out for a weapon that fires only HE.
       */
      penetration: number | null;
      /**
       * Format: int32
       * @description Its Pen against vehicles, where the profile prints two figures.
       */
      vehiclePenetration: number | null;
      /** @description Its special rules, as keywords. They take the place of the table's. */
      rules: string[] | null;
      /** @description A label that it shares with the other modes of one weapon, or the same men's other weapons. Only one of them fires. */
      oneOf: string | null;
      /** @description On motorbikes: it is fired from a sidecar. Left out, only machine guns and heavier weapons are. */
      sidecar: boolean | null;
      /** @description For artillery: the gun's class. */
      weight: components['schemas']['Konflikt47GunWeight'] | null;
      /** @description How wide a cloud its smoke round makes. Left out, it has one only if the table says so. */
      smoke: number | null;
    };
    /** @description A name from the game's weapon table brings its profile; fields given here override it. */
    Konflikt47WeaponInput: {
      /** @description Its name. One that is not in the table needs `range` and `shots`. */
      name: string;
      /**
       * Format: int32
       * @description How many the unit has; 0 once they are spent or lost. Accepts a whole number from 0 to 600.
       */
      count: number;
      /** @description Its longest range. Accepts a length from 0 to 10000. */
      range?: number | null;
      /** @description Its shortest range when it fires indirectly. Accepts a length from 0 to 10000. */
      minimumRange?: number | null;
      /** @description Its shots, as printed: `2`, `D6`, `2D6-1`. `0` for a weapon that does not shoot. */
      shots?: string | null;
      /**
       * Format: int32
       * @description Its Pen: 0 for a small arm. Leave it out for a weapon that fires only HE. Accepts a whole number from -3 to 12.
       */
      penetration?: number | null;
      /**
       * Format: int32
       * @description Its Pen against vehicles, where the profile prints two figures. Accepts a whole number from 0 to 12.
       */
      vehiclePenetration?: number | null;
      /** @description Its special rules, as keywords. They take the place of the table's. Accepts a list of up to 64. */
      rules?: string[] | null;
      /** @description A label that it shares with the other modes of one weapon, or the same men's other weapons. Only one of them fires. */
      oneOf?: string | null;
      /** @description On motorbikes: it is fired from a sidecar. Left out, only machine guns and heavier weapons are. */
      sidecar?: boolean | null;
      /** @description For artillery: the gun's class. */
      weight?: components['schemas']['Konflikt47GunWeight'] | null;
      /** @description How wide a cloud its smoke round makes. Left out, it has one only if the table says so. Accepts a length from 0 to 10000. */
      smoke?: number | null;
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
      /** @description What was left out, assumed or estimated. */
      warnings: string[];
      /** @description The game's rulesVersion when this answer was given. */
      rulesVersion: string;
      /** @description Its orders, reactions, weapons and actions, allowed or not. */
      options: components['schemas']['ActionOption'][];
    };
    LegalActionsArguments: {
      /** @description How the request is to be judged. */
      options?: components['schemas']['OptionsInput'] | null;
      /** @description The unit and its situation. */
      situation: components['schemas']['SituationInput'];
    };
    /** @description Where a unit may move. It is legal if any kind of move is. */
    LegalMoves: {
      /** @description Whether the rules allow it. */
      legal: boolean;
      /** @description Every reason why not. */
      objections: components['schemas']['Objection'][];
      /** @description The rules that shaped this answer on any branch, whatever the dice; not all that the units have. */
      rulesApplied: components['schemas']['RuleReference'][];
      /** @description The conventions that this answer leaned on. */
      conventions: components['schemas']['Convention'][];
      /** @description What was left out, assumed or estimated. */
      warnings: string[];
      /** @description The game's rulesVersion when this answer was given. */
      rulesVersion: string;
      /** @description One for each kind of move that the game has; a forbidden one says why. */
      options: components['schemas']['MoveOption'][];
    };
    LegalMovesArguments: {
      /** @description How the request is to be judged. */
      options?: components['schemas']['OptionsInput'] | null;
      /** @description The unit and the board. */
      position: components['schemas']['PositionInput'];
      /** @description The kinds of move to work out. Left out, all that the game has are. Accepts a list of 1 to 32. */
      kinds?: components['schemas']['MoveKind'][] | null;
    };
    /**
     * @description A unit of table distance. Hexes are never converted.
     *
     *     - `INCH`: Inches.
     *     - `CM`: Centimetres: 2.54 to the inch, or the game's own factor where it prints one.
     * @enum {string}
     */
    LengthUnit: 'INCH' | 'CM';
    /** @description What lies between two units. */
    LineOfSight: {
      /** @description Whether the rules allow it. */
      legal: boolean;
      /** @description Every reason why not. */
      objections: components['schemas']['Objection'][];
      /** @description The rules that shaped this answer on any branch, whatever the dice; not all that the units have. */
      rulesApplied: components['schemas']['RuleReference'][];
      /** @description The conventions that this answer leaned on. */
      conventions: components['schemas']['Convention'][];
      /** @description What was left out, assumed or estimated. */
      warnings: string[];
      /** @description The game's rulesVersion when this answer was given. */
      rulesVersion: string;
      /** @description As the game measures it: between edges, between centres, or in hexes. */
      distance: number;
      /** @description Whether the attacker sees the target. */
      visible: boolean;
      /** @description Whether the target is in the attacker's forward arc; null without a heading, or in a game with no arcs. */
      inArc: boolean | null;
      /** @description On a measured table: the terrain and bases that lie across at least half of the view. */
      between: components['schemas']['PieceReference'][];
      /** @description Distance, cover, smoke and facing, as `resolveAttack` takes them. */
      attack: components['schemas']['SettledAttack'];
    };
    LineOfSightArguments: {
      /** @description How the request is to be judged. */
      options?: components['schemas']['OptionsInput'] | null;
      /** @description The two units and the board. */
      sight: components['schemas']['SightInput'];
    };
    /**
     * @description Why a rule was found, best first.
     *
     *     - `NAME`: The search is its name or id, however spelt, with or without a value.
     *     - `ALIAS`: The search is one of its aliases.
     *     - `PREFIX`: Its name or an alias begins with the search, or has words that do.
     *     - `TYPO`: The search is a slip or two away from its name or an alias.
     *     - `PLAYERS_WORDS`: The search is what players call the thing.
     *     - `TEXT`: Its text has every word of the search, or a word that means the same.
     *     - `SOME_WORDS`: It answers to only some of the words of the search.
     * @enum {string}
     */
    MatchReason: 'NAME' | 'ALIAS' | 'PREFIX' | 'TYPO' | 'PLAYERS_WORDS' | 'TEXT' | 'SOME_WORDS';
    /** @description One attacker against one target at one distance. A choice in mid-ruling takes its default. */
    Matchup: {
      /**
       * Format: int32
       * @description The attacker's place in `attackers`, from 0.
       */
      attacker: number;
      /**
       * Format: int32
       * @description The target's place in `targets`, from 0.
       */
      target: number;
      /** @description The attacker's own `id`, if it has one. */
      attackerId: string | null;
      /** @description The target's own `id`, if it has one. */
      targetId: string | null;
      /** @description The distance, as it was given. */
      distance: number | null;
      /** @description The range band, in a game that has bands. */
      band: string | null;
      /** @description Set if this cell could not be judged. The other cells are unaffected. */
      error: components['schemas']['MatchupError'] | null;
      /** @description Where the attacker had to choose among its weapons and named none: those that are best against this target. */
      using: string[] | null;
      /** @description Whether the rules allow the attack. Null where there is an `error`. */
      legal: boolean | null;
      /** @description Every reason why not. */
      objections: components['schemas']['Objection'][];
      /** @description The means of the measures asked for. Empty unless the attack is legal. */
      means: components['schemas']['Mean'][];
      /** @description The chance that the whole target is destroyed. Null unless the attack is legal and counts DESTROYED. */
      killChance: number | null;
      /** @description The chances of at least 1 casualty, at least 2, and so on, as far as is possible. */
      casualtiesAtLeast: number[];
      /** @description The rules that shaped this cell. */
      rulesApplied: components['schemas']['RuleReference'][];
      /** @description The conventions that it leaned on. */
      conventions: components['schemas']['Convention'][];
      /** @description What was left out or assumed. */
      warnings: string[];
    };
    /** @description Why one cell could not be judged: what `resolveAttack` would have refused it with. */
    MatchupError: {
      /** @description One of the error codes: `UNKNOWN_RULE`. */
      code: string;
      /** @description What is wrong, and what would be accepted. */
      message: string;
      /** @description Where in the request: `matchups.konflikt47.targets.2.rules.0`. */
      path: string | null;
    };
    /** @description Several attackers against several targets at several distances. */
    Matchups: {
      /** @description In order of attacker, then target, then distance. */
      cells: components['schemas']['Matchup'][];
      /** @description The game's rulesVersion when this answer was given. */
      rulesVersion: string;
    };
    MatchupsArguments: {
      /** @description How the request is to be judged. */
      options?: components['schemas']['OptionsInput'] | null;
      /** @description The attacks. */
      matchups: components['schemas']['MatchupsInput'];
      /** @description The measures to give the means of: HITS, DAMAGE and CASUALTIES unless given. One that a ruling does not count is passed over. Accepts a list of up to 50. */
      measures?: components['schemas']['Measure'][] | null;
    };
    /** @description Attackers, targets and distances. Set the field of one game. */
    MatchupsInput:
      | {
          /** @description For Konflikt '47. */
          konflikt47: components['schemas']['Konflikt47MatchupsInput'];
        }
      | {
          /** @description For Cold War. */
          coldWar: components['schemas']['ColdWarMatchupsInput'];
        }
      | {
          /** @description For Crux Europa. */
          cruxEuropa: components['schemas']['CruxEuropaMatchupsInput'];
        }
      | {
          /** @description For Synaptik Tactics. */
          synaptikTactics: components['schemas']['SynaptikTacticsMatchupsInput'];
        }
      | {
          /** @description For WW2 Optional Rules. */
          ww2Optional: components['schemas']['Ww2OptionalMatchupsInput'];
        };
    /** @description The mean of one measure. It is exact unless it has a `standardError`. */
    Mean: {
      /** @description What is counted. */
      measure: components['schemas']['Measure'];
      /** @description Tells the targets apart where an attack has several: the unit's `id`, else its path in the request. */
      unitId: string | null;
      /** @description The mean of the outcomes. For a yes or no, that is its chance. */
      mean: number;
      /** @description Null where the odds are exact; else the standard error of `mean`. */
      standardError: number | null;
    };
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
      /** @description The special rule or core rule that explains it. */
      explainedBy: components['schemas']['EntryReference'] | null;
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
      /** @description The kind of move to ask `legalMoves` and `checkMove` about, with the returned unit. */
      kind: components['schemas']['MoveKind'];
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
    /** @description A move: way points, or hexes, after the start. */
    MoveInput: {
      /** @description The kind of move. */
      kind: components['schemas']['MoveKind'];
      /** @description On a measured table: where the centre of the base goes, in straight lines. Accepts a list of up to 250. */
      points?: components['schemas']['PointInput'][] | null;
      /** @description On a hex board: each hex that the unit enters. Accepts a list of up to 1000. */
      hexes?: components['schemas']['HexInput'][] | null;
      /** @description On a measured table: the unit's other bases that move with it. Leave them out of `table.others`. Accepts a list of up to 50. */
      bases?: components['schemas']['BaseMoveInput'][] | null;
    };
    /**
     * @description A kind of move. Each game has some of them.
     *
     *     - `MOVE`: An ordinary move.
     *     - `RUN`: A run.
     *     - `ADVANCE`: An advance, after which the unit may shoot.
     *     - `CHARGE`: A move that ends in reach of an enemy, to fight it.
     *     - `TACTICAL`: A move at Tactical speed.
     *     - `TERRAIN_DASH`: A dash that may cross terrain.
     *     - `CROSS_COUNTRY_DASH`: A dash over open ground.
     *     - `ROAD_DASH`: A dash wholly on roads.
     *     - `BLITZ`: The short move of a Blitz order.
     *     - `SHOOT_AND_SCOOT`: The short move of a Shoot and Scoot order.
     *     - `FOLLOW_ME`: The extra move of a Follow Me order.
     *     - `SPEARHEAD`: A Spearhead unit's move during deployment.
     *     - `HIT_AND_RUN`: The move that Hit and Run allows after shooting.
     *     - `FREE_MOVE`: The move that infiltrators and recon units make after set-up.
     *     - `FLANK`: The extra hex that Flank! gives a unit that has moved already.
     *     - `VANISH`: Reappearing near the place where the unit vanished.
     *     - `DEPLOY`: Setting the unit down on the table.
     *     - `RECCE`: A recce vehicle's escape from an attack.
     *     - `ESCAPE`: The move of an Escape reaction.
     *     - `PANIC`: The flight of a unit that has lost its nerve.
     *     - `REVERSE`: The backward move of a vehicle that has failed its test.
     *     - `RUN_TO_COVER`: The move of a Run to Cover reaction.
     *     - `CONSOLIDATE`: The move that follows a fight.
     *     - `DISEMBARK`: Getting out of a transport.
     *     - `BAIL_OUT`: Escaping from a destroyed transport.
     *     - `COUNTERATTACK`: Moving back into contact, to fight on.
     *     - `BREAK_OFF`: Falling back from a fight.
     *     - `FALL_BACK`: Drawing back from a charge that has been stopped.
     *     - `RALLY`: Being drawn into the range of a commander, to take an order.
     *     - `RIDE_ON`: The further move of cavalry who have ridden through infantry.
     *     - `SCATTER`: Landing where a scatter die points.
     * @enum {string}
     */
    MoveKind:
      | 'MOVE'
      | 'RUN'
      | 'ADVANCE'
      | 'CHARGE'
      | 'TACTICAL'
      | 'TERRAIN_DASH'
      | 'CROSS_COUNTRY_DASH'
      | 'ROAD_DASH'
      | 'BLITZ'
      | 'SHOOT_AND_SCOOT'
      | 'FOLLOW_ME'
      | 'SPEARHEAD'
      | 'HIT_AND_RUN'
      | 'FREE_MOVE'
      | 'FLANK'
      | 'VANISH'
      | 'DEPLOY'
      | 'RECCE'
      | 'ESCAPE'
      | 'PANIC'
      | 'REVERSE'
      | 'RUN_TO_COVER'
      | 'CONSOLIDATE'
      | 'DISEMBARK'
      | 'BAIL_OUT'
      | 'COUNTERATTACK'
      | 'BREAK_OFF'
      | 'FALL_BACK'
      | 'RALLY'
      | 'RIDE_ON'
      | 'SCATTER';
    /** @description One kind of move, and where it can go. */
    MoveOption: {
      /** @description The kind of move. */
      kind: components['schemas']['MoveKind'];
      /** @description Whether the unit may make it. */
      legal: boolean;
      /** @description Why not. */
      objections: components['schemas']['Objection'][];
      /** @description How far, over open ground; null where there is no limit. */
      allowance: number | null;
      /** @description On a measured table: where the centre of the base may end. Empty for a forbidden move. */
      region: components['schemas']['Region'] | null;
      /** @description On a hex board: where the unit may end, cheapest first. Its own hex is left out, unless it is being set down. */
      hexes: components['schemas']['ReachableHex'][] | null;
      /** @description The rolls that such a move calls for. One with a `path` is made only if the route touches that piece. */
      tests: components['schemas']['MoveTest'][];
      /** @description For a charge: the enemies in reach. */
      enemies: components['schemas']['PieceReference'][];
    };
    /** @description A roll that a move calls for. */
    MoveTest: {
      /** @description Stable within a game: `cross-check`. */
      key: string;
      /** @description For the players. */
      text: string;
      /**
       * Format: int32
       * @description How many dice; null while that depends on the route.
       */
      count: number | null;
      /**
       * Format: int32
       * @description The sides of each die.
       */
      sides: number | null;
      /**
       * Format: int32
       * @description The roll to reach, or not to exceed where low rolls are good.
       */
      needs: number | null;
      /** @description The field of the game's action input with which `resolveAction` rolls it. */
      action: string | null;
      /** @description The special rule that calls for it; null for a core rule. */
      rule: components['schemas']['RuleReference'] | null;
      /** @description The piece of terrain that calls for it: `table.terrain.2`. */
      path: string | null;
    };
    /** @description Whether a move is legal, and what it takes. */
    MoveVerdict: {
      /** @description Whether the rules allow it. */
      legal: boolean;
      /** @description Every reason why not. */
      objections: components['schemas']['Objection'][];
      /** @description The rules that shaped this answer on any branch, whatever the dice; not all that the units have. */
      rulesApplied: components['schemas']['RuleReference'][];
      /** @description The conventions that this answer leaned on. */
      conventions: components['schemas']['Convention'][];
      /** @description What was left out, assumed or estimated. */
      warnings: string[];
      /** @description The game's rulesVersion when this answer was given. */
      rulesVersion: string;
      /** @description The route's length, with what it pays to cross terrain. Null where there is no route, or the base is set down. */
      cost: number | null;
      /** @description What this route may cost, given the ground that it takes; null where there is no limit. */
      allowance: number | null;
      /** @description On a measured table: the way points after the start. */
      points: components['schemas']['Point'][] | null;
      /** @description On a hex board: the hexes after the start. */
      hexes: components['schemas']['ReachableHex'][] | null;
      /** @description For a base that steers by pivots: the way it ends up facing. */
      heading: number | null;
      /** @description The rolls that this route calls for. */
      tests: components['schemas']['MoveTest'][];
      /** @description On a measured table: the terrain that the base touches. */
      crossed: components['schemas']['Crossing'][];
      /** @description For a charge: the enemies that it ends in reach of. */
      enemies: components['schemas']['PieceReference'][];
      /** @description Whether it ends near enough to its leader; null without a command distance or the unit's other bases. */
      inCommand: boolean | null;
      /** @description One for each of the move's other `bases`. */
      bases: components['schemas']['BaseMove'][];
    };
    NewGameArguments: {
      /** @description The game, with up to 60 units a side. */
      setup: components['schemas']['SetupInput'];
    };
    /** @description Something that the reading of a roster left out, assumed or found worth saying. Each is in `warnings` too, as its message. */
    Notice: {
      /** @description What kind of thing it is: `UNKNOWN_RULE`, `COUNT_ASSUMED`. A later release may add codes. */
      code: string;
      /** @description The same for every notice with this code. */
      severity: components['schemas']['Severity'];
      /** @description A sentence for the player. */
      message: string;
    };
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
      /** @description The special rule or core rule that explains it. */
      explainedBy: components['schemas']['EntryReference'] | null;
      /** @description Where a count is at fault: the bound that it breaks. */
      limit: number | null;
      /** @description Where a count is at fault: what it came to. */
      actual: number | null;
    };
    /** @description The distribution of one measure. It is exact unless it has a `standardError`. */
    Odds: {
      /** @description What is counted. */
      measure: components['schemas']['Measure'];
      /** @description Tells the targets apart where an attack has several: the unit's `id`, else its path in the request. */
      unitId: string | null;
      /** @description The mean of the outcomes. For a yes or no, that is its chance. */
      mean: number;
      /** @description Null where the odds are exact; else the standard error of `mean`. */
      standardError: number | null;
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
      /**
       * @description Where exact odds would pass the work budget, give repeatable sampled ones in place of LIMIT_EXCEEDED.
       * @default false
       */
      estimateOdds?: boolean | null;
      /** @description Rules of the caller's own. A unit or weapon has one by naming it in its `rules`, and it is cited like any other. Accepts a list of up to 40. */
      houseRules?: components['schemas']['HouseRuleInput'][] | null;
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
    /** @description Another base on the table. */
    PieceInput: {
      /** @description The caller's own id for it. It comes back unchanged. */
      id?: string | null;
      /** @description Whose it is. */
      side: components['schemas']['Side'];
      /** @description Its special rules, as keywords. Accepts a list of up to 64. */
      rules?: string[] | null;
      /** @description What it is, for games in which that decides who may pass. */
      type?: components['schemas']['PieceType'] | null;
      /** @description Where it stands. */
      at: components['schemas']['PlacementInput'];
      /** @description It belongs to the unit that is moving, stays where it is, and counts for cohesion and command. */
      ownUnit?: boolean | null;
      /** @description With `ownUnit`: it is the unit's leader. */
      leader?: boolean | null;
      /** @description It is too far from its own leader to be in command. Left out, it is in command. */
      outOfCommand?: boolean | null;
      /** @description It is concealed from the unit that is moving. */
      concealed?: boolean | null;
      /** @description The unit that is moving cannot see it. */
      unseen?: boolean | null;
    };
    /** @description A base or a piece of terrain in the request. */
    PieceReference: {
      /** @description Where the request has it: `table.others.3`. */
      path: string;
      /** @description The caller's own id for it. */
      id: string | null;
    };
    /**
     * @description What stands on a base.
     *
     *     - `INFANTRY`: Troops, on foot or mounted.
     *     - `GUN`: A gun or artillery piece.
     *     - `VEHICLE`: A tank, walker or other vehicle.
     *     - `AIRCRAFT`: An aircraft.
     * @enum {string}
     */
    PieceType: 'INFANTRY' | 'GUN' | 'VEHICLE' | 'AIRCRAFT';
    /** @description A round base on the table, by its centre. */
    PlacementInput: {
      /** @description Along the table's width. Accepts a number from -10000 to 10000. */
      x: number;
      /** @description Along the table's height. Accepts a number from -10000 to 10000. */
      y: number;
      /**
       * @description The base's radius. Accepts a length from 0 to 10000.
       * @default 0
       */
      radius?: number | null;
      /** @description The way it faces, in degrees: 0 points along +x, and 90 along +y. Accepts a number from -720 to 720. */
      heading?: number | null;
    };
    /** @description A game in progress. An answer that the rules forbid gives `legal: false`; the state is then as it was before that answer. */
    Play: {
      /** @description Whether the rules allow it. */
      legal: boolean;
      /** @description Every reason why not. */
      objections: components['schemas']['Objection'][];
      /** @description The rules that shaped this answer on any branch, whatever the dice; not all that the units have. */
      rulesApplied: components['schemas']['RuleReference'][];
      /** @description The conventions that this answer leaned on. */
      conventions: components['schemas']['Convention'][];
      /** @description What was left out, assumed or estimated. */
      warnings: string[];
      /** @description The game's rulesVersion when this answer was given. */
      rulesVersion: string;
      /** @description The whole game so far, as text that the app stores and never reads. The same answers always give the same text. */
      state: string;
      /** @description The game that is being played. */
      game: components['schemas']['GameId'];
      /**
       * Format: int32
       * @description The turn; 0 before the first.
       */
      turn: number;
      /** @description The part of the turn, in the game's own words and in kebab case. */
      phase: string;
      /** @description Null once the game is over. */
      prompt: components['schemas']['Prompt'] | null;
      /** @description What happened in this request, in order. */
      events: components['schemas']['PlayEvent'][];
      /** @description Every unit of both players, destroyed or not. */
      units: components['schemas']['UnitInPlay'][];
      /** @description Objectives, smoke, mines, wrecks. */
      markers: components['schemas']['PlayMarker'][];
      /** @description The measured table as it now is, for drawing it. */
      table: components['schemas']['PlayTable'] | null;
      /** @description The hex board as it now is, for drawing it. */
      board: components['schemas']['PlayBoard'] | null;
      /** @description Each player's points. */
      scores: components['schemas']['Score'][];
      /** @description Null for a draw, and until the game is over. */
      winner: string | null;
    };
    PlayArguments: {
      /** @description The `state` of an earlier answer, unchanged. */
      state: string;
      /** @description The answers to its prompt, and to those that follow. Accepts a list of up to 200. */
      answers?: components['schemas']['AnswerInput'][] | null;
    };
    /** @description A game's hex board. */
    PlayBoard: {
      /**
       * Format: int32
       * @description Its width in hexes.
       */
      columns: number;
      /**
       * Format: int32
       * @description Its height in hexes.
       */
      rows: number;
      /** @description Its terrain as it now is. */
      terrain: components['schemas']['PlayHexTerrain'][];
    };
    /** @description Something that happened in a game. */
    PlayEvent: {
      /** @description `turn-began`, `activated`, `moved`, `attacked`, `acted`, `destroyed`, `scored`, `amended` or `game-over` wherever one fits. */
      key: string;
      /** @description For the players. */
      text: string;
      /**
       * Format: int32
       * @description The turn that it happened in; 0 before the first.
       */
      turn: number;
      /** @description Whose doing it was. */
      player: string | null;
      /** @description The unit that it is about. */
      unitId: string | null;
      /** @description The unit that it was done to. */
      targetId: string | null;
      /** @description For an attack, test or action: the ruling, once it is complete. */
      ruling: components['schemas']['Ruling'] | null;
      /** @description With `ruling`: the `resolveAttack` or `resolveAction` request, dice and choices included, that gives it. */
      request: components['schemas']['Example'] | null;
    };
    /** @description Terrain in a hex. */
    PlayHexTerrain: {
      /**
       * Format: int32
       * @description From west to east.
       */
      column: number;
      /**
       * Format: int32
       * @description From north to south.
       */
      row: number;
      /** @description What it is. */
      kind: components['schemas']['HexTerrainKind'];
    };
    /** @description An objective, smoke, a mine or a wreck. */
    PlayMarker: {
      /** @description It stays the same while the marker lasts. */
      id: string;
      /** @description Stable, for icons and translation: `objective`. */
      key: string;
      /** @description For the players. */
      label: string;
      /** @description Whose it is, or who holds it. */
      player: string | null;
      /** @description On a measured table: its centre. */
      at: components['schemas']['Point'] | null;
      /** @description On a measured table: its outline. */
      outline: components['schemas']['Point'][] | null;
      /** @description On a hex board: its hexes. */
      hexes: components['schemas']['Hex'][] | null;
    };
    /** @description A game's measured table. */
    PlayTable: {
      /** @description Along x. */
      width: number;
      /** @description Along y. */
      height: number;
      /** @description The terrain that is left on it. */
      terrain: components['schemas']['PlayTerrain'][];
    };
    /** @description A piece of terrain on a measured table. */
    PlayTerrain: {
      /** @description The caller's own id for it. */
      id: string | null;
      /** @description What it is. */
      kind: components['schemas']['TerrainKind'];
      /** @description Its corners, in order. */
      outline: components['schemas']['Point'][];
    };
    /** @description One player and their army: `units`, a `roster`, or both. */
    PlayerInput: {
      /** @description What prompts and events call the player. */
      id: string;
      /** @description Their units. Accepts a list of up to 60. */
      units?: components['schemas']['PlayerUnitInput'][] | null;
      /** @description A file as `importRoster` takes it. Its units' ids are the player's and a number: `red-1`. */
      roster?: components['schemas']['RosterFileInput'] | null;
    };
    /** @description A unit that joins a game. */
    PlayerUnitInput: {
      /** @description What prompts and events call it. No other unit of the game may have it. */
      id: string;
      /** @description The unit. */
      unit: components['schemas']['UnitInput'];
      /** @description What it cost. Accepts a number from 0 to 1000000. */
      points?: number | null;
      /** @description The radius of each of its bases. Left out, the game goes by the unit's type. Accepts a length from 0 to 10000. */
      baseRadius?: number | null;
      /** @description Where its first base starts, whatever the scenario's zones; the others stand round it. Left out, it is deployed in play. */
      at?: components['schemas']['PlacementInput'] | null;
      /** @description As `at`, on a hex board. */
      hex?: components['schemas']['HexInput'] | null;
      /** @description The id of the transport that it starts in. */
      aboard?: string | null;
    };
    /** @description A point on the table. */
    Point: {
      /** @description Along the table's width. */
      x: number;
      /** @description Along the table's height. */
      y: number;
    };
    /** @description A point on the table, measured from one of its corners. */
    PointInput: {
      /** @description Along the table's width. Accepts a number from -10000 to 10000. */
      x: number;
      /** @description Along the table's height. Accepts a number from -10000 to 10000. */
      y: number;
    };
    /** @description A unit, where it stands, and the board. Set the field of one game. */
    PositionInput:
      | {
          /** @description For Konflikt '47. */
          konflikt47: components['schemas']['Konflikt47PositionInput'];
        }
      | {
          /** @description For Cold War. */
          coldWar: components['schemas']['ColdWarPositionInput'];
        }
      | {
          /** @description For Crux Europa. */
          cruxEuropa: components['schemas']['CruxEuropaPositionInput'];
        }
      | {
          /** @description For Synaptik Tactics. */
          synaptikTactics: components['schemas']['SynaptikTacticsPositionInput'];
        }
      | {
          /** @description For WW2 Optional Rules. */
          ww2Optional: components['schemas']['Ww2OptionalPositionInput'];
        };
    /** @description Teams that have fired this turn. */
    PrintedColdWarFired: {
      /** @description The name of the weapon that they fired. */
      weapon: string | null;
      /**
       * Format: int32
       * @description How many they are. A vehicle that fired several machine-guns is counted once.
       */
      teams: number | null;
      /** @description It was a bombardment, which may still be ruled on for other units under its template. */
      bombardment: boolean | null;
    };
    /** @description The four speeds on a unit's card. A dash is 0. */
    PrintedColdWarSpeeds: {
      /** @description Over any passable ground, still able to shoot. */
      tactical: number | null;
      /** @description A dash that crosses terrain. */
      terrainDash: number | null;
      /** @description A dash over open ground. */
      crossCountryDash: number | null;
      /** @description A dash wholly on a road. */
      roadDash: number | null;
    };
    /** @description Some teams of a mixed unit. A rating that is left out is the unit's own. */
    PrintedColdWarTeamType: {
      /** @description What weapons and attacks call them. */
      name: string | null;
      /**
       * Format: int32
       * @description How many of the unit's teams they are.
       */
      count: number | null;
      /**
       * Format: int32
       * @description How many of the unit's bailed-out tanks are among them.
       */
      bailedOut: number | null;
      /**
       * Format: int32
       * @description Their Front armour.
       */
      front: number | null;
      /**
       * Format: int32
       * @description Their Side armour.
       */
      side: number | null;
      /**
       * Format: int32
       * @description Their Top armour.
       */
      top: number | null;
      /**
       * Format: int32
       * @description Their save.
       */
      save: number | null;
      /**
       * Format: int32
       * @description Their score to hit in an assault.
       */
      assault: number | null;
      /** @description Their special rules, besides the unit's. */
      rules: string[] | null;
    };
    /** @description A Cold War unit: its card, and all that must be remembered between rulings. */
    PrintedColdWarUnit: {
      /** @description The caller's own id for the unit. It comes back unchanged. */
      id: string | null;
      /** @description The caller's own name for the unit. It comes back unchanged. */
      name: string | null;
      /** @description Its special rules, as keywords. */
      rules: string[] | null;
      /** @description What kind of teams it has. */
      type: components['schemas']['ColdWarUnitType'] | null;
      /**
       * Format: int32
       * @description Teams still on the table, bailed-out ones included; 0 once the unit is destroyed.
       */
      teams: number | null;
      /** @description For a mixed unit: the teams that differ from the rest. */
      teamTypes: components['schemas']['PrintedColdWarTeamType'][] | null;
      /**
       * Format: int32
       * @description Its Is Hit On number.
       */
      hitOn: number | null;
      /**
       * Format: int32
       * @description A tank's Front armour.
       */
      front: number | null;
      /**
       * Format: int32
       * @description A tank's Side armour, which covers its rear too.
       */
      side: number | null;
      /**
       * Format: int32
       * @description A tank's Top armour.
       */
      top: number | null;
      /**
       * Format: int32
       * @description The save of anything but an armoured tank. Left out, infantry save on 3+, with a warning.
       */
      save: number | null;
      /**
       * Format: int32
       * @description Its Courage, for Follow Me.
       */
      courage: number | null;
      /**
       * Format: int32
       * @description Its Morale, for a Last Stand.
       */
      morale: number | null;
      /**
       * Format: int32
       * @description The score on which a crew gets back into its tank.
       */
      remount: number | null;
      /**
       * Format: int32
       * @description The score on which it recovers from being pinned down.
       */
      rally: number | null;
      /**
       * Format: int32
       * @description Its Skill, for movement orders and ranging in.
       */
      skill: number | null;
      /**
       * Format: int32
       * @description Its score to hit in an assault.
       */
      assault: number | null;
      /**
       * Format: int32
       * @description The score on which it fights back in an assault.
       */
      counterattack: number | null;
      /**
       * Format: int32
       * @description The score that passes a Cross check; 1 for AUTO.
       */
      cross: number | null;
      /** @description Its speeds. */
      speeds: components['schemas']['PrintedColdWarSpeeds'] | null;
      /** @description The weapons that it carries. */
      weapons: components['schemas']['PrintedColdWarWeapon'][] | null;
      /** @description For a whole game: the name of its formation. A support unit has none. */
      formation: string | null;
      /** @description For a whole game: it is its formation's HQ, and has the Formation Commander. */
      commander: boolean | null;
      /**
       * Format: int32
       * @description How many of its tanks are bailed out.
       */
      bailedOut: number | null;
      /**
       * Format: int32
       * @description How many teams it has lost in this game.
       */
      teamsLost: number | null;
      /** @description It is pinned down. */
      pinned: boolean | null;
      /** @description It is Gone to Ground, which counts only while it is also concealed. */
      goneToGround: boolean | null;
      /** @description It is in foxholes, and so concealed and in bulletproof cover. */
      dugIn: boolean | null;
      /** @description Its Formation Commander is within 6" and in sight of its leader or, for a remount, of the tank. */
      nearCommander: boolean | null;
      /** @description It moved this turn. The short move of a passed Blitz does not count. */
      moved: boolean | null;
      /** @description How far it moved this turn, which limits a charge. */
      distanceMoved: number | null;
      /** @description It moved at a Dash speed this turn. */
      dashed: boolean | null;
      /** @description The teams that act are Out of Command. */
      outOfCommand: boolean | null;
      /** @description The movement order that it was given this turn. */
      order: components['schemas']['ColdWarOrder'] | null;
      /** @description It failed the test for that order. */
      orderFailed: boolean | null;
      /** @description It shot at a ground target or bombarded this turn. */
      shot: boolean | null;
      /** @description Its teams that have fired, and so may not again this turn. */
      fired: components['schemas']['PrintedColdWarFired'][] | null;
      /** @description That fire was more than it could have given on the move, which rules out a charge. */
      shotHalted: boolean | null;
      /** @description It launched an assault this turn. */
      assaulted: boolean | null;
      /** @description The weapons that it has fired at aircraft since its last turn ended, by name. */
      firedAtAircraft: string[] | null;
      /** @description It dashed in its last turn, so a Gun Shield does not cover it. */
      dashedLastTurn: boolean | null;
      /** @description It fired in its last turn, so it is seen at any range at night. */
      shotLastTurn: boolean | null;
      /** @description How far it sees tonight, as rolled this turn. */
      nightSight: number | null;
      /**
       * Format: int32
       * @description Hits that it has taken in this Shooting Step, which add up to pin it.
       */
      hitsThisStep: number | null;
      /**
       * Format: int32
       * @description Teams that it has lost in this Shooting Step, which still count towards its size for pinning.
       */
      lostThisStep: number | null;
      /** @description Whether it has a ranged-in marker on the table. Left out, a repeat bombardment is taken on trust. */
      rangedIn: boolean | null;
      /** @description It has fired its one smoke bombardment of the game. */
      smokeBombardmentUsed: boolean | null;
      /** @description It has laid its one minefield of the game. */
      mineletsUsed: boolean | null;
      /** @description It is aboard a transport. */
      mounted: boolean | null;
      /**
       * Format: int32
       * @description For vehicles with a Milan or Dragon Mount: how many missile teams ride in them.
       */
      missileTeamsAboard: number | null;
      /** @description For helicopters: it has landed this turn, as it does to load or unload. */
      landed: boolean | null;
      /** @description It has mounted or dismounted this turn. */
      transferred: boolean | null;
      /** @description The kind of move that its last ruling ordered or allowed. */
      moveOwed: components['schemas']['ColdWarOwedMove'] | null;
    };
    /** @description One weapon line of a unit's card. `count` is the number of teams that fire it. */
    PrintedColdWarWeapon: {
      /** @description Its name. One that says MG, machine-gun or coaxial marks it as a machine-gun. */
      name: string | null;
      /**
       * Format: int32
       * @description How many teams have it, bailed-out ones included.
       */
      count: number | null;
      /** @description The name of the one of the unit's `teamTypes` that carries it. */
      team: string | null;
      /** @description Its longest range. */
      range: number | null;
      /** @description Its shortest range, if it has one. */
      minimumRange: number | null;
      /**
       * Format: int32
       * @description Dice for each team when halted. Left out or 0, the card has a dash.
       */
      haltedRof: number | null;
      /**
       * Format: int32
       * @description Dice for each team that moved or is pinned. Left out or 0, the card has a dash.
       */
      movingRof: number | null;
      /**
       * Format: int32
       * @description Its Anti-tank rating.
       */
      antiTank: number | null;
      /**
       * Format: int32
       * @description The score that passes a Firepower test; 1 for AUTO.
       */
      firepower: number | null;
      /** @description Its special rules, as keywords. A ROF of Artillery or Salvo is written here. */
      rules: string[] | null;
    };
    /** @description One soldier of a squad, or a whole vehicle. */
    PrintedCruxEuropaMember: {
      /** @description Health left, or a vehicle's Armor; 0 once it is down. */
      health: number | null;
      /** @description Its health when unhurt. `health` unless given. */
      maxHealth: number | null;
      /** @description Left out, it is standing if it has health, and incapacitated if not. */
      status: components['schemas']['CruxEuropaStatus'] | null;
      /** @description Its part in a mixed squad. */
      role: components['schemas']['CruxEuropaRole'] | null;
      /** @description The actions that it has each turn. Left out, they are not counted from one ruling to the next. */
      actions: number | null;
      /** @description The actions that it has spent this turn. */
      actionsSpent: number | null;
    };
    /** @description A Crux Europa squad or vehicle. */
    PrintedCruxEuropaUnit: {
      /** @description The caller's own id for the unit. It comes back unchanged. */
      id: string | null;
      /** @description The caller's own name for the unit. It comes back unchanged. */
      name: string | null;
      /** @description Its special rules, as keywords. */
      rules: string[] | null;
      /** @description What sort of unit it is. */
      type: components['schemas']['CruxEuropaUnitType'] | null;
      /** @description In the order in which they take hits. A vehicle is one member. The fallen stay in the list. */
      members: components['schemas']['PrintedCruxEuropaMember'][] | null;
      /**
       * Format: int32
       * @description Its Move, in hexes.
       */
      move: number | null;
      /** @description The abilities that are working on it now: `Iron Will!`, `Fear!`, `Flank!`. One that is only in `rules` waits to be used. */
      effects: string[] | null;
      /** @description The one-use abilities that it has spent: `Rally!`, `Vanish!`, `Iron Will!`. */
      used: string[] | null;
      /** @description The weapons, mines and kits that it carries. */
      weapons: components['schemas']['PrintedCruxEuropaWeapon'][] | null;
      /**
       * Format: int32
       * @description A Geomancer's Essence. Left out, it is not counted.
       */
      essence: number | null;
      /** @description While it blocks: the side that its shields face. */
      blockFacing: components['schemas']['HexSide'] | null;
      /**
       * Format: int32
       * @description While it redlines: how far it moved.
       */
      hexesMoved: number | null;
      /** @description An enemy has spotted it this turn, so a Spotter effect on it works against it. */
      spotted: boolean | null;
      /** @description While it is spotted: the `id` of the one enemy that gets the bonus. */
      spottedFor: string | null;
      /** @description It came under Fear! in its own turn, from Overwatch, so the end of this turn does not lift it. */
      fearLingers: boolean | null;
      /** @description It broke down its gun this turn, and so may not run. */
      brokeDown: boolean | null;
      /** @description A move that a ruling has given it this turn, for `legalMoves` and `checkMove` to judge. */
      moveOwed: components['schemas']['CruxEuropaOwedMove'] | null;
    };
    /** @description `count` members each make `attacks` rolls, hitting at or under `rating`. A keyword brings the figures that the manual prints for it; fields given here override them. Each kind of shell or grenade is a weapon of its own. */
    PrintedCruxEuropaWeapon: {
      /** @description Its name. One that is a weapon rule's own name, such as `Sniper Rifle`, brings that rule. */
      name: string | null;
      /**
       * Format: int32
       * @description How many members have one. Only those who are standing use theirs.
       */
      count: number | null;
      /**
       * Format: int32
       * @description D10s that each of them rolls.
       */
      attacks: number | null;
      /**
       * Format: int32
       * @description Its Hit Rating: a D10 at or under this hits.
       */
      rating: number | null;
      /** @description What one hit deals. */
      damage: number | null;
      /**
       * Format: int32
       * @description Its listed range, in hexes.
       */
      range: number | null;
      /**
       * Format: int32
       * @description For a weapon with an area of effect: how many hexes it spreads from where it lands.
       */
      radius: number | null;
      /** @description Its special rules, as keywords. */
      rules: string[] | null;
      /** @description The actions that one use takes. Left out, one whole action. */
      actionCost: number | null;
      /**
       * Format: int32
       * @description The rounds that each copy holds when full. Left out, ammunition is not counted.
       */
      magazine: number | null;
      /** @description The rounds now in each copy. Left out, all are full. */
      rounds: number[] | null;
      /**
       * Format: int32
       * @description The reloads, or shells, that each copy starts with: 0 for a supply that is not reloaded, such as grenades. Left out, they are unlimited.
       */
      reloads: number | null;
      /** @description The reloads that each copy has left. Left out, all of them. */
      reloadsLeft: number[] | null;
      /** @description The member who carries each copy, counted from 0. Left out, a weapon that everyone has goes by the order of `members`, and any other is taken up by whoever is standing. */
      bearers: number[] | null;
    };
    /** @description How far a mortar or howitzer has ranged in. It holds while neither unit moves. */
    PrintedKonflikt47RangedIn: {
      /**
       * Format: int32
       * @description What its next indirect shot at that target needs.
       */
      needs: number | null;
      /** @description The target's `id`, if it had one. */
      targetId: string | null;
    };
    /** @description A Konflikt '47 squad, team, gun or vehicle. */
    PrintedKonflikt47Unit: {
      /** @description The caller's own id for the unit. It comes back unchanged. */
      id: string | null;
      /** @description The caller's own name for the unit. It comes back unchanged. */
      name: string | null;
      /** @description Its special rules, as keywords. */
      rules: string[] | null;
      /** @description What it is. */
      type: components['schemas']['Konflikt47UnitType'] | null;
      /** @description Regular, unless a rule such as Green says otherwise. */
      quality: components['schemas']['Konflikt47Quality'] | null;
      /**
       * Format: int32
       * @description Models still in the unit: a gun's crew, 1 for a vehicle, 0 once it is destroyed.
       */
      models: number | null;
      /**
       * Format: int32
       * @description Its pin markers.
       */
      pins: number | null;
      /** @description The order that it has this turn. An attacker without one fires, or runs into a melee. */
      order: components['schemas']['Konflikt47Order'] | null;
      /**
       * Format: int32
       * @description For a vehicle: 6 is a soft-skin, and 7 or more is armoured.
       */
      damageValue: number | null;
      /** @description The weapons that it carries. */
      weapons: components['schemas']['PrintedKonflikt47Weapon'][] | null;
      /**
       * Format: int32
       * @description For a transport: how many ordinary men it holds.
       */
      transportCapacity: number | null;
      /** @description It is the crew of one weapon, and not a squad. Left out, it is if it has one Team weapon and either nothing else or at most three men. */
      weaponTeam: boolean | null;
      /** @description Its NCO is dead. */
      ncoLost: boolean | null;
      /** @description For a vehicle: it can no longer move. */
      immobilised: boolean | null;
      /** @description A gravity pulse has damaged it, so its next order may not be Run. */
      cannotRun: boolean | null;
      /** @description It is riding in a transport or, if it is a gun, on tow. */
      embarked: boolean | null;
      /** @description It has made its Recce reaction this turn. */
      recceUsed: boolean | null;
      /** @description Set once it has fired indirectly. */
      rangedIn: components['schemas']['PrintedKonflikt47RangedIn'] | null;
      /** @description The weapons that have fired this turn, by name. They cannot fire again. */
      fired: string[] | null;
      /** @description The move that its last ruling left it. Clear it once the move is made. */
      owedMove: components['schemas']['Konflikt47OwedMove'] | null;
      /** @description How far that move may go, where it was rolled for. */
      owedDistance: number | null;
      /** @description It was set up hidden, and nothing has yet given it away. */
      hidden: boolean | null;
      /** @description For a vehicle: the heaviest gun that it can tow. */
      tows: components['schemas']['Konflikt47GunWeight'] | null;
      /** @description For a vehicle: it has a gun on tow. */
      towing: boolean | null;
      /** @description For an observer: it has made its one call of the game. */
      supportCalled: boolean | null;
      /** @description It has had its test for a second order this turn. */
      secondOrderUsed: boolean | null;
      /**
       * Format: int32
       * @description Its rail gun's power has failed: 2 in the turn of that shot, and 1 in the next, when it counts.
       */
      powerFailed: number | null;
      /**
       * Format: int32
       * @description As this turn began: how many units the enemy had lost, less its own army's losses.
       */
      armyLead: number | null;
    };
    /** @description A name from the game's weapon table brings its profile; fields given here override it. */
    PrintedKonflikt47Weapon: {
      /** @description Its name. One that is not in the table needs `range` and `shots`. */
      name: string | null;
      /**
       * Format: int32
       * @description How many the unit has; 0 once they are spent or lost.
       */
      count: number | null;
      /** @description Its longest range. */
      range: number | null;
      /** @description Its shortest range when it fires indirectly. */
      minimumRange: number | null;
      /** @description Its shots, as printed: `2`, `D6`, `2D6-1`. `0` for a weapon that does not shoot. */
      shots: string | null;
      /**
       * Format: int32
       * @description Its Pen: 0 for a small arm. Leave it out for a weapon that fires only HE.
       */
      penetration: number | null;
      /**
       * Format: int32
       * @description Its Pen against vehicles, where the profile prints two figures.
       */
      vehiclePenetration: number | null;
      /** @description Its special rules, as keywords. They take the place of the table's. */
      rules: string[] | null;
      /** @description A label that it shares with the other modes of one weapon, or the same men's other weapons. Only one of them fires. */
      oneOf: string | null;
      /** @description On motorbikes: it is fired from a sidecar. Left out, only machine guns and heavier weapons are. */
      sidecar: boolean | null;
      /** @description For artillery: the gun's class. */
      weight: components['schemas']['Konflikt47GunWeight'] | null;
      /** @description How wide a cloud its smoke round makes. Left out, it has one only if the table says so. */
      smoke: number | null;
    };
    /** @description Where a weapon's range bands end, from its card. */
    PrintedSynaptikTacticsBands: {
      /** @description The far edge of Hot range. */
      hot: number | null;
      /** @description The far edge of Standard range. */
      standard: number | null;
      /** @description The far edge of Cold range; left out, it has none. */
      cold: number | null;
    };
    /** @description Paint tokens that one unit has placed, and so cannot use itself. */
    PrintedSynaptikTacticsPaint: {
      /** @description The `id` of the unit that placed them. */
      unitId: string | null;
      /**
       * Format: int32
       * @description How many.
       */
      tokens: number | null;
    };
    /** @description A save against one damage type. */
    PrintedSynaptikTacticsSave: {
      /** @description The damage type, as the cards name it. */
      damageType: string | null;
      /**
       * Format: int32
       * @description The size of the save dice.
       */
      die: number | null;
    };
    /** @description A Synaptik Tactics unit: the figures on its card, and its state. */
    PrintedSynaptikTacticsUnit: {
      /** @description The caller's own id for the unit. It comes back unchanged. */
      id: string | null;
      /** @description The caller's own name for the unit. It comes back unchanged. */
      name: string | null;
      /** @description Its special rules, as keywords. */
      rules: string[] | null;
      /** @description One of the eight factions. It may be written in `rules` instead. */
      faction: string | null;
      /** @description Its type. Only a Troop can take hits for Get Down Sir. */
      role: components['schemas']['SynaptikTacticsRole'] | null;
      /**
       * Format: int32
       * @description Models still in the unit; 0 once it is destroyed.
       */
      models: number | null;
      /**
       * Format: int32
       * @description Models that it began the game with, for Consume; `models` unless given.
       */
      startingModels: number | null;
      /**
       * Format: int32
       * @description Of each model, when unhurt.
       */
      wounds: number | null;
      /**
       * Format: int32
       * @description Wounds that its one wounded model has lost.
       */
      woundsTaken: number | null;
      /**
       * Format: int32
       * @description The size of its save dice, against any damage type that `saves` does not list.
       */
      saveDie: number | null;
      /** @description Its save dice by damage type. */
      saves: components['schemas']['PrintedSynaptikTacticsSave'][] | null;
      /**
       * Format: int32
       * @description How many save dice it rolls against an attack, where `save-dice` is `on-the-card`.
       */
      saveDice: number | null;
      /** @description Its Movement value. */
      move: number | null;
      /** @description How far it can charge. Left out, the convention `charge-distance` decides. */
      chargeMove: number | null;
      /** @description The weapons that it carries. */
      weapons: components['schemas']['PrintedSynaptikTacticsWeapon'][] | null;
      /** @description Its order this turn. An attacker without one has Standard when it shoots and Charge in a melee. */
      order: components['schemas']['SynaptikTacticsOrder'] | null;
      /** @description Whether its token is out of the bag this turn. Left out, it is if the unit has an `order`. */
      activated: boolean | null;
      /** @description Tactical activated it this turn, so it cannot hand out activations itself. */
      activatedByTactical: boolean | null;
      /** @description It has attacked this turn. It cannot again, except with weapons that `fired` leaves out. */
      attacked: boolean | null;
      /** @description The weapons that it has fired this turn, by name. The others still may. */
      fired: string[] | null;
      /** @description Its attack this turn was a melee. */
      fought: boolean | null;
      /** @description What it can no longer do this turn. */
      spent: components['schemas']['SynaptikTacticsSpent'][] | null;
      /** @description It arrived by Deep Deploy this turn. */
      deepDeployed: boolean | null;
      /** @description It has been given the Emplace order, in this turn or an earlier one. */
      emplaced: boolean | null;
      /** @description It is inside a transport. */
      embarked: boolean | null;
      /** @description It got out of a transport this turn, so its order must be Charge or Firing Line. */
      disgorged: boolean | null;
      /**
       * Format: int32
       * @description Its Shield tokens. Left out, a unit with Shield (X) has X.
       */
      shieldTokens: number | null;
      /**
       * Format: int32
       * @description Paint tokens on it.
       */
      paintTokens: number | null;
      /** @description Who placed those tokens, where the painter had an `id`. */
      paintedBy: components['schemas']['PrintedSynaptikTacticsPaint'][] | null;
      /**
       * Format: int32
       * @description Its suppression markers.
       */
      suppression: number | null;
      /**
       * Format: int32
       * @description Its Disorder tokens.
       */
      disorder: number | null;
    };
    /** @description A Synaptik Tactics weapon profile, from its card. */
    PrintedSynaptikTacticsWeapon: {
      /** @description Its name. */
      name: string | null;
      /**
       * Format: int32
       * @description How many the unit has.
       */
      count: number | null;
      /**
       * Format: int32
       * @description Attack dice for each one. Blast and Charge take its place.
       */
      attacks: number | null;
      /** @description Left out, it serves both for shooting and in melee. */
      usedFor: components['schemas']['SynaptikTacticsWeaponUse'] | null;
      /** @description Picks the die from the target's `saves`. */
      damageType: string | null;
      /** @description With these, an attack's `distance` decides the band. */
      bands: components['schemas']['PrintedSynaptikTacticsBands'] | null;
      /** @description Its special rules, as keywords. */
      rules: string[] | null;
    };
    /** @description A unit with the figures that its game prints, and null for the rest. One field is set. */
    PrintedUnit: {
      /** @description For Konflikt '47. */
      konflikt47: components['schemas']['PrintedKonflikt47Unit'] | null;
      /** @description For Cold War. */
      coldWar: components['schemas']['PrintedColdWarUnit'] | null;
      /** @description For Crux Europa. */
      cruxEuropa: components['schemas']['PrintedCruxEuropaUnit'] | null;
      /** @description For Synaptik Tactics. */
      synaptikTactics: components['schemas']['PrintedSynaptikTacticsUnit'] | null;
      /** @description For WW2 Optional Rules. */
      ww2Optional: components['schemas']['PrintedWw2OptionalUnit'] | null;
    };
    /** @description A move that a ruling has ordered or allowed, which `legalMoves` and `checkMove` judge as this kind. */
    PrintedWw2OptionalOwedMove: {
      /** @description Its kind. */
      kind: components['schemas']['Ww2OptionalOwedKind'] | null;
      /** @description How far it goes. Left out, as far as the unit's own move. */
      distance: number | null;
    };
    /** @description A squad, squadron, vehicle or independent soldier under the WW2 Optional Rules. */
    PrintedWw2OptionalUnit: {
      /** @description The caller's own id for the unit. It comes back unchanged. */
      id: string | null;
      /** @description The caller's own name for the unit. It comes back unchanged. */
      name: string | null;
      /** @description Its special rules, as keywords. */
      rules: string[] | null;
      /** @description What sort of unit it is. */
      type: components['schemas']['Ww2OptionalUnitType'] | null;
      /**
       * Format: int32
       * @description Models still in the unit; 0 once it is destroyed.
       */
      models: number | null;
      /**
       * Format: int32
       * @description Models that it began the game with. Needed of cavalry for the priority roll.
       */
      startingModels: number | null;
      /**
       * Format: int32
       * @description Of each model.
       */
      wounds: number | null;
      /** @description For each wounded model still standing, the wounds lost. */
      woundsLost: number[] | null;
      /**
       * Format: int32
       * @description Each model's attacks in a melee, before any optional rule.
       */
      attacks: number | null;
      /**
       * Format: int32
       * @description The D6 roll on which it wounds anything but a vehicle in a melee, unless the attack gives one.
       */
      woundOn: number | null;
      /**
       * Format: int32
       * @description The D6 roll of its special save against shooting, unless the attack gives one.
       */
      saveOn: number | null;
      /**
       * Format: int32
       * @description The figure against which it tests its courage. Needed for `courageTest`.
       */
      courage: number | null;
      /** @description From the core game; not needed where an optional rule sets it. */
      move: number | null;
      /** @description Its move along a road, from the core game; not needed for cavalry. */
      roadMove: number | null;
      /** @description Its move in difficult ground, from the core game; not needed for cavalry. */
      roughMove: number | null;
      /** @description Its charge range, from the core game; not needed for cavalry. */
      chargeMove: number | null;
      /** @description The weapons that it carries. */
      weapons: components['schemas']['PrintedWw2OptionalWeapon'][] | null;
      /** @description It has moved this turn. */
      moved: boolean | null;
      /** @description It has shot this turn. */
      shot: boolean | null;
      /** @description The weapons that it has fired this turn, by name. The others may still fire. */
      fired: string[] | null;
      /** @description The last weapon in `fired` has had only its `FIRST_SHOT`, and may fire the `REST`. */
      volleyBegun: boolean | null;
      /** @description The moves that its last ruling ordered or allowed. Leave them out once they are made. */
      movesOwed: components['schemas']['PrintedWw2OptionalOwedMove'][] | null;
      /** @description Cavalry: it has shot this turn with a weapon that riders cannot fire on the move. */
      shotHalted: boolean | null;
      /** @description What has taken up its turn, if anything. */
      spentOn: components['schemas']['Ww2OptionalTask'] | null;
      /** @description Work that engineers have in hand. Leave it out to give the job up. */
      work: components['schemas']['PrintedWw2OptionalWork'] | null;
      /** @description Engineers: their own vehicle is within 6 inches. */
      nearVehicle: boolean | null;
      /**
       * Format: int32
       * @description Turns, this one included, for which a cavalry charge keeps it from fighting.
       */
      disruptedTurns: number | null;
      /** @description A vehicle: it has tipped into a trench. */
      stuck: boolean | null;
      /** @description A bridge layer: its bridge is on the ground. */
      bridgeLaid: boolean | null;
      /** @description An amphibious vehicle: whether it is in the water. A landing craft always is. */
      afloat: boolean | null;
      /** @description A horse caisson: whether its load is mounted up. */
      cargoMounted: boolean | null;
    };
    /** @description A weapon of the core game. A name that is a weapon keyword, such as `Mortar` or `Carbine`, brings that keyword. */
    PrintedWw2OptionalWeapon: {
      /** @description Its name. */
      name: string | null;
      /**
       * Format: int32
       * @description How many the unit has.
       */
      count: number | null;
      /**
       * Format: int32
       * @description The dice that each rolls to hit.
       */
      shots: number | null;
      /** @description Its longest range on foot. Needed to fire at a `distance`, except from off the table. */
      range: number | null;
      /**
       * Format: int32
       * @description The D6 roll on which it hits in the open. It serves an attack that gives no `hitOn`.
       */
      hitOn: number | null;
      /**
       * Format: int32
       * @description The D6 roll on which it wounds anything but a vehicle. It serves an attack that gives no `woundOn`.
       */
      woundOn: number | null;
      /** @description Its class and special rules, as keywords. */
      rules: string[] | null;
    };
    /** @description Engineering work that has been begun. */
    PrintedWw2OptionalWork: {
      /** @description What is being done. */
      job: components['schemas']['Ww2OptionalJob'] | null;
      /**
       * Format: int32
       * @description Turns spent on it so far.
       */
      turnsDone: number | null;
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
    /** @description One question for one player. Where only one answer is possible, Umpire takes it and does not ask. */
    Prompt: {
      /** @description Who is to answer. */
      player: string;
      /** @description How it is answered. */
      kind: components['schemas']['PromptKind'];
      /** @description Stable, for icons and translation. */
      key: string;
      /** @description For the players. */
      text: string;
      /** @description The special rule or core rule that explains it. */
      explainedBy: components['schemas']['EntryReference'] | null;
      /** @description The unit that it is about. */
      unitId: string | null;
      /** @description All that CHOOSE offers. A prompt of another kind may have some too, such as staying put. */
      options: components['schemas']['PromptOption'][];
      /** @description For PLACE: where the unit's first base, or its counter, may go. */
      move: components['schemas']['MoveOption'] | null;
      /** @description For ROLL: the dice to throw. */
      roll: components['schemas']['Step'] | null;
      /** @description For NUMBER, a measured distance or a figure that only the players know: the lowest that is accepted. */
      least: number | null;
      /** @description For NUMBER: the highest that is accepted. */
      most: number | null;
      /** @description For NUMBER: it must be a whole number. */
      whole: boolean | null;
    };
    /**
     * @description How a prompt is answered.
     *
     *     - `CHOOSE`: Answer with `choose`, and the id of an option.
     *     - `PLACE`: Answer with `at` or `route` on a table, `hex` on a board, or `choose` for one of the options.
     *     - `ROLL`: Throw the dice that `roll` describes and answer with `roll`, or answer with a `seed`.
     *     - `NUMBER`: Answer with a `number` from `least` to `most`.
     * @enum {string}
     */
    PromptKind: 'CHOOSE' | 'PLACE' | 'ROLL' | 'NUMBER';
    /** @description Something that a player may pick, or a reason why not. */
    PromptOption: {
      /** @description What to answer `choose` with. */
      id: string;
      /** @description `activate`, `order`, `move`, `shoot`, `fight`, `react`, `act` or `pass` wherever one of those fits. `pass` is there whenever the rules let a player do nothing. */
      key: string;
      /** @description Which order, move, reaction or ability: `ADVANCE`. */
      name: string | null;
      /** @description For the players. */
      label: string;
      /** @description The unit that would act. */
      unitId: string | null;
      /** @description The unit that it would act on. */
      targetId: string | null;
      /** @description One marked legal is never refused. */
      legal: boolean;
      /** @description Why not. */
      objections: components['schemas']['Objection'][];
      /** @description Of the attack or test that it leads to, as things stand; empty where it leads to none, or the players have yet to give a distance. Worked out only when asked for. */
      odds?: components['schemas']['Odds'][];
    };
    /** @description A hex that a unit can get to. */
    ReachableHex: {
      /**
       * Format: int32
       * @description From west to east.
       */
      column: number;
      /**
       * Format: int32
       * @description From north to south.
       */
      row: number;
      /** @description Of the whole route up to here. */
      cost: number;
    };
    ReadKeywordsArguments: {
      /** @description The game. */
      game: components['schemas']['GameId'];
      /** @description Keywords parted by commas, semicolons, full stops, bullets or line breaks. */
      text: string;
    };
    ReadyArmiesArguments: {
      /** @description The game. */
      game: components['schemas']['GameId'];
    };
    /** @description A small army for trying a game. */
    ReadyArmy: {
      /** @description For the players. */
      name: string;
      /** @description Its units. */
      units: components['schemas']['ReadyUnit'][];
    };
    /** @description A unit of a ready-made army, as a player's `units` takes it. */
    ReadyUnit: {
      /** @description No other ready-made unit of the game has it. */
      id: string;
      /** @description The unit, with its lengths in inches. */
      unit: components['schemas']['Unit'];
      /** @description What it costs, in a game that has points. */
      points: number | null;
    };
    /** @description Part of the table. */
    Region: {
      /** @description In square inches, or square centimetres. */
      area: number;
      /** @description The coordinates of a GeoJSON MultiPolygon: each polygon is its outer ring and then its holes. */
      polygons: number[][][][];
    };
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
    /** @description An army builder's roster. */
    Roster: {
      /** @description Its name. */
      name: string;
      /** @description The player's notes on it. */
      notes: string | null;
      /** @description Null for a game that Umpire does not know; the entries are listed all the same. */
      game: components['schemas']['GameId'] | null;
      /** @description The game, by the army builder's name for it. */
      gameSystem: string;
      /** @description The sum of its costs. */
      points: number;
      /** @description The limit that the player set, if any. */
      pointsLimit: number | null;
      /** @description Every force, nested ones too. */
      forces: components['schemas']['RosterForce'][];
      /** @description Every top-level selection of every force, nested forces too. */
      entries: components['schemas']['RosterEntry'][];
      /** @description Null for a game that Umpire does not know, or with a warning that says why. */
      army: components['schemas']['Army'] | null;
      /** @description What could not be read or had to be assumed: the roster's own, then each entry's under its name. */
      notices: components['schemas']['Notice'][];
      /** @description The messages of its `notices`. */
      warnings: string[];
    };
    /** @description One top-level selection of a roster. */
    RosterEntry: {
      /** @description Its name in the catalogue. */
      name: string;
      /** @description The name that the player gave it. */
      customName: string | null;
      /** @description The player's notes on it. */
      notes: string | null;
      /** @description The army builder's id for it. */
      id: string | null;
      /** @description The name of the force that it is in. */
      force: string;
      /** @description The army that its force is picked from. */
      catalogue: string | null;
      /** @description Its categories in the catalogue, the primary one first. */
      categories: string[];
      /** @description The text that the file gives for each rule in it. */
      ruleTexts: components['schemas']['RosterRuleText'][];
      /** @description Whatever in it has a name or notes of the player's. */
      namedParts: components['schemas']['RosterPart'][];
      /** @description What it costs, with everything under it. */
      points: number;
      /** @description The rules named anywhere in it, known to Umpire or not. */
      keywords: components['schemas']['Keyword'][];
      /** @description The first of `units`; null if there is none. */
      unit: components['schemas']['Unit'] | null;
      /** @description Ready for `resolveAttack`. A formation has several, and so has infantry that comes with its transports. */
      units: components['schemas']['Unit'][];
      /** @description What each of `units` costs, for `newGame`. A transport's cost is in that of its teams. */
      unitPoints: number[];
      /** @description What could not be read of this entry, or had to be assumed. */
      notices: components['schemas']['Notice'][];
      /** @description The messages of its `notices`. */
      warnings: string[];
    };
    /** @description A .ros or .rosz, New Recruit or Easy Army JSON, or a list shared as text, recognised by its content. Up to 5 MB unzipped. */
    RosterFileInput:
      | {
          /** @description The XML, JSON or pasted list itself. */
          text: string;
        }
      | {
          /** @description The file's bytes, zipped or not, in any ordinary encoding. */
          base64: string;
        };
    /** @description A platoon, formation or other force of a roster. */
    RosterForce: {
      /** @description Its name in the catalogue. */
      name: string;
      /** @description The name that the player gave it. */
      customName: string | null;
      /** @description The player's notes on it. */
      notes: string | null;
      /** @description The army that it is picked from. */
      catalogue: string | null;
      /** @description Its own rules, such as the national ones. */
      ruleTexts: components['schemas']['RosterRuleText'][];
    };
    /** @description A model, weapon or unit inside an entry, which the player has named or written notes on. */
    RosterPart: {
      /** @description Its name in the catalogue. */
      name: string;
      /** @description The name that the player gave it. */
      customName: string | null;
      /** @description The player's notes on it. */
      notes: string | null;
    };
    /** @description A rule in the file's own words, which may be another edition's than Umpire's. */
    RosterRuleText: {
      /** @description Its name in the file. */
      name: string;
      /** @description Its description in the file. */
      text: string;
    };
    /** @description A rule that a search found. */
    RuleMatch: {
      /** @description The rule. */
      rule: components['schemas']['RuleReference'];
      /** @description Higher is better. Only the order has a meaning. */
      score: number;
      /** @description Why it was found. */
      reason: components['schemas']['MatchReason'];
      /** @description The alias that matched, where it was not the name. */
      alias: string | null;
      /** @description The rule's text, here too since REST shortens `rule`. */
      text: string;
      /** @description What to light up, in order. A match on players' words may have none. */
      highlights: components['schemas']['Highlight'][];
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
    /** @description All of a game's look-ups in one answer, to be stored for use offline. */
    Rulebook: {
      /**
       * Format: int32
       * @description The layout of this answer. New fields may appear without it changing.
       */
      formatVersion: number;
      /** @description Fetch the rulebook again when an answer carries another. */
      rulesVersion: string;
      /** @description The unit of the distances in `weapons` and `unitCards`. */
      lengthUnit: components['schemas']['LengthUnit'];
      /** @description The game, with its conventions. */
      game: components['schemas']['Game'];
      /** @description Every named rule. */
      rules: components['schemas']['SpecialRule'][];
      /** @description As the query `coreRules` gives them. */
      coreRules: components['schemas']['Entry'][];
      /** @description As the query `weapons` gives them. */
      weapons: components['schemas']['Weapon'][];
      /** @description As the query `unitCards` gives them. */
      unitCards: components['schemas']['UnitCard'][];
    };
    RulebookArguments: {
      /** @description The game. */
      game: components['schemas']['GameId'];
      /**
       * @description The unit of the table distances in weapons and unit cards.
       * @default INCH
       */
      lengthUnit?: components['schemas']['LengthUnit'] | null;
    };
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
      /** @description What was left out, assumed or estimated. */
      warnings: string[];
      /** @description The game's rulesVersion when this answer was given. */
      rulesVersion: string;
      /** @description The whole plan, enough to finish the ruling at the table without asking again. */
      steps: components['schemas']['Step'][];
      /** @description Exact or refused, unless `options.estimateOdds` is set. They are independent of `dice`, and an unanswered choice takes its default. Computed only when asked for. */
      odds?: components['schemas']['Odds'][];
      /** @description What happened. Null when the ruling is not legal. */
      result: components['schemas']['Result'] | null;
    };
    /** @description Every game has `skirmish`, its default: exactly `turns` turns, or until one player has nothing left; a point for each enemy unit destroyed; most points wins. Other keys are the scenario's name in kebab case: `king-of-the-hill`. */
    Scenario: {
      /** @description For a set-up's `scenario`. */
      key: string;
      /** @description For the players. */
      name: string;
      /** @description How it is set up and won. */
      text: string;
      /**
       * Format: int32
       * @description How many turns it lasts, unless the set-up or its own text says otherwise.
       */
      turns: number;
    };
    ScenariosArguments: {
      /** @description The game. */
      game: components['schemas']['GameId'];
    };
    /** @description A player's points so far. */
    Score: {
      /** @description The player. */
      player: string;
      /** @description As the scenario counts them. */
      points: number;
    };
    SearchArguments: {
      /** @description A name, the start of one, or a question in plain words. Nothing is found for empty text. */
      text: string;
      /** @description Left out, every game is searched. */
      game?: components['schemas']['GameId'] | null;
      /**
       * Format: int32
       * @description The most matches to give. Accepts a whole number from 0 to 500.
       * @default 10
       */
      first?: number | null;
    };
    SearchRulesArguments: {
      /** @description A name, the start of one, or a question in plain words. Nothing is found for empty text. */
      text: string;
      /** @description Left out, every game is searched. */
      game?: components['schemas']['GameId'] | null;
      /**
       * Format: int32
       * @description The most matches to give. Accepts a whole number from 0 to 500.
       * @default 10
       */
      first?: number | null;
    };
    /** @description Part of an attack, ready to be sent with its units. One field is set. */
    SettledAttack: {
      /** @description For Konflikt '47. */
      konflikt47: components['schemas']['Konflikt47Sight'] | null;
      /** @description For Cold War. */
      coldWar: components['schemas']['ColdWarSight'] | null;
      /** @description For Crux Europa. */
      cruxEuropa: components['schemas']['CruxEuropaSight'] | null;
      /** @description For Synaptik Tactics. */
      synaptikTactics: components['schemas']['SynaptikTacticsSight'] | null;
      /** @description For WW2 Optional Rules. */
      ww2Optional: components['schemas']['Ww2OptionalSight'] | null;
    };
    /** @description A game to be played. With neither `table` nor `board`, it is on a real table that the app cannot see, and prompts ask the players. */
    SetupInput: {
      /** @description The game. */
      game: components['schemas']['GameId'];
      /** @description The two players. Accepts a list of 2 to 2. */
      players: components['schemas']['PlayerInput'][];
      /** @description A measured table. Its `deploymentZone` is the first player's and its `enemyDeploymentZone` the second's; left out, they are the scenario's. */
      table?: components['schemas']['TableInput'] | null;
      /** @description A hex board, for a game that is played on one. */
      board?: components['schemas']['HexBoardInput'] | null;
      /** @description A key that `scenarios` lists. Left out, it is `skirmish`. */
      scenario?: string | null;
      /**
       * Format: int32
       * @description A turn is one round of both players. Left out, the scenario's own. Accepts a whole number from 1 to 99.
       */
      turns?: number | null;
      /** @description Conventions, house rules and the length unit, for the whole game. */
      options?: components['schemas']['OptionsInput'] | null;
      /** @description Given, Umpire rolls and draws, with other dice for every ruling. Left out, each handful and each draw is a prompt. */
      seed?: string | null;
    };
    /**
     * @description How much a notice matters.
     *
     *     - `NOTE`: Nothing is lost or in doubt.
     *     - `GUESS`: The file does not say, and Umpire assumed.
     *     - `LOSS`: Something in the file that could change a ruling is left out.
     * @enum {string}
     */
    Severity: 'NOTE' | 'GUESS' | 'LOSS';
    /**
     * @description Whose a base is.
     *
     *     - `FRIEND`: On the moving or shooting unit's side.
     *     - `ENEMY`: On the other side.
     * @enum {string}
     */
    Side: 'FRIEND' | 'ENEMY';
    /** @description Two units, where they stand, and the board. Set the field of one game. */
    SightInput:
      | {
          /** @description For Konflikt '47. */
          konflikt47: components['schemas']['Konflikt47SightInput'];
        }
      | {
          /** @description For Cold War. */
          coldWar: components['schemas']['ColdWarSightInput'];
        }
      | {
          /** @description For Crux Europa. */
          cruxEuropa: components['schemas']['CruxEuropaSightInput'];
        }
      | {
          /** @description For Synaptik Tactics. */
          synaptikTactics: components['schemas']['SynaptikTacticsSightInput'];
        }
      | {
          /** @description For WW2 Optional Rules. */
          ww2Optional: components['schemas']['Ww2OptionalSightInput'];
        };
    /** @description A unit, and what is going on around it. Set the field of one game. */
    SituationInput:
      | {
          /** @description For Konflikt '47. */
          konflikt47: components['schemas']['Konflikt47SituationInput'];
        }
      | {
          /** @description For Cold War. */
          coldWar: components['schemas']['ColdWarSituationInput'];
        }
      | {
          /** @description For Crux Europa. */
          cruxEuropa: components['schemas']['CruxEuropaSituationInput'];
        }
      | {
          /** @description For Synaptik Tactics. */
          synaptikTactics: components['schemas']['SynaptikTacticsSituationInput'];
        }
      | {
          /** @description For WW2 Optional Rules. */
          ww2Optional: components['schemas']['Ww2OptionalSituationInput'];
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
      /** @description Set where Umpire knows the rule and cannot apply it: says why. A ruling on a unit that has it warns so. */
      notEnforced: string | null;
      /** @description A request whose answer this rule shapes. Null only for a rule left to a referee, or not enforced. */
      example: components['schemas']['Example'] | null;
    };
    SpecialRuleArguments: {
      /** @description The game. */
      game: components['schemas']['GameId'];
      /** @description The rule's id, name or alias, with or without a value. */
      keyword: string;
    };
    SpecialRulesArguments: {
      /** @description The game. */
      game: components['schemas']['GameId'];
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
       * @description In a roll-off: how many of the dice in each score the opponent throws.
       */
      opposingDice: number | null;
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
      /** @description The special rule or core rule that explains it. */
      explainedBy: components['schemas']['EntryReference'] | null;
      /** @description Set where the step is a decision. */
      choice: components['schemas']['Choice'] | null;
    };
    /** @description A Synaptik Tactics order, ability or piece of upkeep. */
    SynaptikTacticsActionInput:
      | {
          /** @description Activates a unit and gives it its order. */
          activate: components['schemas']['SynaptikTacticsActivateInput'];
        }
      | {
          /** @description Activates a unit with the Emplace order. */
          emplace: components['schemas']['SynaptikTacticsUnitActionInput'];
        }
      | {
          /** @description Activates friends with Command, and with Rally and Encourage if the unit has them. */
          command: components['schemas']['SynaptikTacticsCommandInput'];
        }
      | {
          /** @description Activates friends with Tactical. */
          tactical: components['schemas']['SynaptikTacticsCommandInput'];
        }
      | {
          /** @description A unit spends its attack to get into a transport. */
          load: components['schemas']['SynaptikTacticsLoadInput'];
        }
      | {
          /** @description A transport puts its passengers on the table. */
          disgorge: components['schemas']['SynaptikTacticsDisgorgeInput'];
        }
      | {
          /** @description A transport has been destroyed with a unit inside. Ask once for each such unit. */
          transportDestroyed: components['schemas']['SynaptikTacticsWreckInput'];
        }
      | {
          /** @description Gives Shield tokens, and does all that `endOfTurn` does. */
          startOfTurn: components['schemas']['SynaptikTacticsUnitActionInput'];
        }
      | {
          /** @description Clears a unit's order, its activation, its Paint and whatever it has spent. */
          endOfTurn: components['schemas']['SynaptikTacticsUnitActionInput'];
        };
    /** @description Activates a unit and gives it its order. */
    SynaptikTacticsActivateInput: {
      /** @description The unit. */
      unit: components['schemas']['SynaptikTacticsUnitInput'];
      /** @description The order. */
      order: components['schemas']['SynaptikTacticsOrder'];
    };
    /** @description A Synaptik Tactics army. */
    SynaptikTacticsArmyInput: {
      /** @description The most that it may cost, from the Battle Size. Accepts a number from 0 to 1000000. */
      pointsLimit?: number | null;
      /** @description Its units. Accepts a list of up to 200. */
      entries: components['schemas']['SynaptikTacticsEntryInput'][];
    };
    /** @description A Synaptik Tactics attack: shooting, or a round of melee with its reply. */
    SynaptikTacticsAttackInput: {
      /**
       * @description How the attack is made.
       * @default SHOOTING
       */
      kind?: components['schemas']['AttackKind'] | null;
      /** @description The attacker's weapons that take part, by name; one without a name is `weapon 1`, `weapon 2` and so on. Left out, all that may be used together are. Accepts a list of up to 12. */
      using?: string[] | null;
      /** @description The unit that attacks. */
      attacker: components['schemas']['SynaptikTacticsUnitInput'];
      /** @description The unit that is attacked. */
      target: components['schemas']['SynaptikTacticsUnitInput'];
      /** @description The range band, for every weapon whose own `bands` and the `distance` do not settle it. */
      band?: components['schemas']['SynaptikTacticsBand'] | null;
      /** @description From centre to centre, for weapons that have `bands`. Accepts a length from 0 to 10000. */
      distance?: number | null;
      /**
       * @description The attacker cannot see the target.
       * @default false
       */
      outOfSight?: boolean | null;
      /**
       * Format: int32
       * @description The target's cover bonus from terrain that it is in. The known rules give no values. Accepts a whole number from 0 to 99.
       */
      occupiedCover?: number | null;
      /**
       * Format: int32
       * @description Its cover bonus from terrain between it and the attacker. Accepts a whole number from 0 to 99.
       */
      interveningCover?: number | null;
      /**
       * Format: int32
       * @description Its cover bonus from other units in the way. Accepts a whole number from 0 to 99.
       */
      unitCover?: number | null;
      /**
       * Format: int32
       * @description With `targetTransport`: what Heavy Cover is worth. Accepts a whole number from 0 to 99.
       */
      transportCover?: number | null;
      /** @description Under a Firing Line order: the chosen weapons. Left out, all are chosen. Accepts a list of 1 to 12. */
      firingLine?: components['schemas']['SynaptikTacticsFiringLineInput'][] | null;
      /**
       * @description The attacker places Paint tokens in place of doing damage.
       * @default false
       */
      paint?: boolean | null;
      /** @description The melee was already going on. Left out, it was if the attacker has an order other than Charge. */
      engaged?: boolean | null;
      /** @description Friends within 3 inches of the target: medics, engineers, bodyguards. Accepts a list of up to 24. */
      nearTarget?: components['schemas']['SynaptikTacticsUnitInput'][] | null;
      /** @description Friends within 3 inches of the attacker: medics, engineers, those whom Mortal may wound. Accepts a list of up to 24. */
      nearAttacker?: components['schemas']['SynaptikTacticsUnitInput'][] | null;
      /** @description Units inside the attacker that add their ranged attacks to its own. Accepts a list of up to 24. */
      passengers?: components['schemas']['SynaptikTacticsUnitInput'][] | null;
      /** @description The transport that the target is inside. */
      targetTransport?: components['schemas']['SynaptikTacticsUnitInput'] | null;
    };
    /** @description A unit of Synaptik Tactics, and the weapons that it uses in a matchup. */
    SynaptikTacticsAttackerInput: {
      /** @description The caller's own id for the unit. It comes back unchanged. */
      id?: string | null;
      /** @description The caller's own name for the unit. It comes back unchanged. */
      name?: string | null;
      /** @description Its special rules, as keywords. Accepts a list of up to 64. */
      rules?: string[] | null;
      /** @description One of the eight factions. It may be written in `rules` instead. */
      faction?: string | null;
      /** @description Its type. Only a Troop can take hits for Get Down Sir. */
      role?: components['schemas']['SynaptikTacticsRole'] | null;
      /**
       * Format: int32
       * @description Models still in the unit; 0 once it is destroyed. Accepts a whole number from 0 to 50.
       */
      models: number;
      /**
       * Format: int32
       * @description Models that it began the game with, for Consume; `models` unless given. Accepts a whole number from 1 to 50.
       */
      startingModels?: number | null;
      /**
       * Format: int32
       * @description Of each model, when unhurt. Accepts a whole number from 1 to 99.
       * @default 1
       */
      wounds?: number | null;
      /**
       * Format: int32
       * @description Wounds that its one wounded model has lost. Accepts a whole number from 0 to 98.
       * @default 0
       */
      woundsTaken?: number | null;
      /**
       * Format: int32
       * @description The size of its save dice, against any damage type that `saves` does not list. Accepts 6, 8 or 10.
       */
      saveDie?: number | null;
      /** @description Its save dice by damage type. Accepts a list of up to 12. */
      saves?: components['schemas']['SynaptikTacticsSaveInput'][] | null;
      /**
       * Format: int32
       * @description How many save dice it rolls against an attack, where `save-dice` is `on-the-card`. Accepts a whole number from 0 to 600.
       */
      saveDice?: number | null;
      /** @description Its Movement value. Accepts a length from 0 to 10000. */
      move?: number | null;
      /** @description How far it can charge. Left out, the convention `charge-distance` decides. Accepts a length from 0 to 10000. */
      chargeMove?: number | null;
      /** @description The weapons that it carries. Accepts a list of up to 12. */
      weapons?: components['schemas']['SynaptikTacticsWeaponInput'][] | null;
      /** @description Its order this turn. An attacker without one has Standard when it shoots and Charge in a melee. */
      order?: components['schemas']['SynaptikTacticsOrder'] | null;
      /** @description Whether its token is out of the bag this turn. Left out, it is if the unit has an `order`. */
      activated?: boolean | null;
      /**
       * @description Tactical activated it this turn, so it cannot hand out activations itself.
       * @default false
       */
      activatedByTactical?: boolean | null;
      /**
       * @description It has attacked this turn. It cannot again, except with weapons that `fired` leaves out.
       * @default false
       */
      attacked?: boolean | null;
      /** @description The weapons that it has fired this turn, by name. The others still may. Accepts a list of up to 12. */
      fired?: string[] | null;
      /**
       * @description Its attack this turn was a melee.
       * @default false
       */
      fought?: boolean | null;
      /** @description What it can no longer do this turn. Accepts a list of up to 5. */
      spent?: components['schemas']['SynaptikTacticsSpent'][] | null;
      /**
       * @description It arrived by Deep Deploy this turn.
       * @default false
       */
      deepDeployed?: boolean | null;
      /**
       * @description It has been given the Emplace order, in this turn or an earlier one.
       * @default false
       */
      emplaced?: boolean | null;
      /**
       * @description It is inside a transport.
       * @default false
       */
      embarked?: boolean | null;
      /**
       * @description It got out of a transport this turn, so its order must be Charge or Firing Line.
       * @default false
       */
      disgorged?: boolean | null;
      /**
       * Format: int32
       * @description Its Shield tokens. Left out, a unit with Shield (X) has X. Accepts a whole number from 0 to 9999.
       */
      shieldTokens?: number | null;
      /**
       * Format: int32
       * @description Paint tokens on it. Accepts a whole number from 0 to 9999.
       * @default 0
       */
      paintTokens?: number | null;
      /** @description Who placed those tokens, where the painter had an `id`. Accepts a list of up to 200. */
      paintedBy?: components['schemas']['SynaptikTacticsPaintInput'][] | null;
      /**
       * Format: int32
       * @description Its suppression markers. Accepts a whole number from 0 to 9999.
       * @default 0
       */
      suppression?: number | null;
      /**
       * Format: int32
       * @description Its Disorder tokens. Accepts a whole number from 0 to 9999.
       * @default 0
       */
      disorder?: number | null;
      /** @description The attacker's weapons that take part, by name; one without a name is `weapon 1`, `weapon 2` and so on. Left out, all that may be used together are. Accepts a list of up to 12. */
      using?: string[] | null;
    };
    /**
     * @description A range band, which sets the size of the attack dice.
     *
     *     - `HOT`: The nearest: D10s, by the convention `range-dice`.
     *     - `STANDARD`: The middle one: D8s.
     *     - `COLD`: The farthest: D6s.
     * @enum {string}
     */
    SynaptikTacticsBand: 'HOT' | 'STANDARD' | 'COLD';
    /** @description Where a weapon's range bands end, from its card. */
    SynaptikTacticsBands: {
      /** @description The far edge of Hot range. */
      hot: number;
      /** @description The far edge of Standard range. */
      standard: number;
      /** @description The far edge of Cold range; left out, it has none. */
      cold: number | null;
    };
    /** @description Where a weapon's range bands end, from its card. */
    SynaptikTacticsBandsInput: {
      /** @description The far edge of Hot range. Accepts a length from 0 to 10000. */
      hot: number;
      /** @description The far edge of Standard range. Accepts a length from 0 to 10000. */
      standard: number;
      /** @description The far edge of Cold range; left out, it has none. Accepts a length from 0 to 10000. */
      cold?: number | null;
    };
    /** @description A unit hands out activations. */
    SynaptikTacticsCommandInput: {
      /** @description The unit. */
      unit: components['schemas']['SynaptikTacticsUnitInput'];
      /** @description The friends that it activates. Accepts a list of up to 24. */
      recipients: components['schemas']['SynaptikTacticsRecipientInput'][];
    };
    /** @description Outcomes of a Synaptik Tactics ruling that an app must act on. */
    SynaptikTacticsDetails: {
      /** @description Units that have just become terrain. */
      wrecks: components['schemas']['SynaptikTacticsWreck'][];
      /** @description Paths of transports just destroyed: ask `transportDestroyed` for each unit inside. */
      transportsDestroyed: string[];
      /** @description The two units separate, and the melee is over. */
      disengaged: boolean;
      /** @description Paths of the units that now act at once, without being drawn from the bag. */
      actNow: string[];
    };
    /** @description A transport puts its passengers on the table. */
    SynaptikTacticsDisgorgeInput: {
      /** @description The unit. */
      unit: components['schemas']['SynaptikTacticsUnitInput'];
      /** @description The units that get out. Accepts a list of 1 to 24. */
      passengers: components['schemas']['SynaptikTacticsUnitInput'][];
      /** @description Their order: Charge or Firing Line. Left out, each one's own `order` serves. */
      order?: components['schemas']['SynaptikTacticsOrder'] | null;
    };
    /** @description One unit of a Synaptik Tactics army. */
    SynaptikTacticsEntryInput: {
      /** @description Its type. */
      role: components['schemas']['SynaptikTacticsRole'];
      /** @description What it costs. Accepts a number from 0 to 1000000. */
      points: number;
      /** @description The caller's own name for it. */
      name?: string | null;
      /** @description Its card. Needed for Command, Transport and Bulky to count. */
      unit?: components['schemas']['SynaptikTacticsUnitInput'] | null;
      /**
       * Format: int32
       * @description The transport that it starts the game in, by its place in `entries`, from 0. Accepts a whole number from 0 to 200.
       */
      carriedBy?: number | null;
    };
    /** @description A weapon chosen for a Firing Line. */
    SynaptikTacticsFiringLineInput: {
      /** @description Its name, as `using` would give it. */
      weapon: string;
      /**
       * Format: int32
       * @description How many more times the order adds it to the pool. Accepts a whole number from 0 to 20.
       */
      extraTimes: number;
    };
    /** @description A unit spends its attack to get into a transport. */
    SynaptikTacticsLoadInput: {
      /** @description The unit. */
      unit: components['schemas']['SynaptikTacticsUnitInput'];
      /** @description The transport. */
      target: components['schemas']['SynaptikTacticsUnitInput'];
      /** @description Units that are inside it already. Accepts a list of up to 24. */
      passengers?: components['schemas']['SynaptikTacticsUnitInput'][] | null;
    };
    /** @description Attacks in Synaptik Tactics. Every field but the lists is as in an attack, and holds for every cell. */
    SynaptikTacticsMatchupsInput: {
      /**
       * @description How the attack is made.
       * @default SHOOTING
       */
      kind?: components['schemas']['AttackKind'] | null;
      /** @description The units that attack. Accepts a list of 1 to 100. */
      attackers: components['schemas']['SynaptikTacticsAttackerInput'][];
      /** @description The units that each of them attacks. Accepts a list of 1 to 100. */
      targets: components['schemas']['SynaptikTacticsUnitInput'][];
      /** @description The range bands to try each pair in. Accepts a list of 1 to 100. */
      bands?: components['schemas']['SynaptikTacticsBand'][] | null;
      /** @description The distances to try each pair at. Accepts a list of 1 to 100. */
      distances?: number[] | null;
      /**
       * @description The attacker cannot see the target.
       * @default false
       */
      outOfSight?: boolean | null;
      /**
       * Format: int32
       * @description The target's cover bonus from terrain that it is in. The known rules give no values. Accepts a whole number from 0 to 99.
       */
      occupiedCover?: number | null;
      /**
       * Format: int32
       * @description Its cover bonus from terrain between it and the attacker. Accepts a whole number from 0 to 99.
       */
      interveningCover?: number | null;
      /**
       * Format: int32
       * @description Its cover bonus from other units in the way. Accepts a whole number from 0 to 99.
       */
      unitCover?: number | null;
      /**
       * Format: int32
       * @description With `targetTransport`: what Heavy Cover is worth. Accepts a whole number from 0 to 99.
       */
      transportCover?: number | null;
      /** @description Under a Firing Line order: the chosen weapons. Left out, all are chosen. Accepts a list of 1 to 12. */
      firingLine?: components['schemas']['SynaptikTacticsFiringLineInput'][] | null;
      /**
       * @description The attacker places Paint tokens in place of doing damage.
       * @default false
       */
      paint?: boolean | null;
      /** @description The melee was already going on. Left out, it was if the attacker has an order other than Charge. */
      engaged?: boolean | null;
      /** @description Friends within 3 inches of the target: medics, engineers, bodyguards. Accepts a list of up to 24. */
      nearTarget?: components['schemas']['SynaptikTacticsUnitInput'][] | null;
      /** @description Friends within 3 inches of the attacker: medics, engineers, those whom Mortal may wound. Accepts a list of up to 24. */
      nearAttacker?: components['schemas']['SynaptikTacticsUnitInput'][] | null;
      /** @description Units inside the attacker that add their ranged attacks to its own. Accepts a list of up to 24. */
      passengers?: components['schemas']['SynaptikTacticsUnitInput'][] | null;
      /** @description The transport that the target is inside. */
      targetTransport?: components['schemas']['SynaptikTacticsUnitInput'] | null;
    };
    /**
     * @description What a unit is told to do when it is activated.
     *
     *     - `STANDARD`: The ordinary order.
     *     - `FIRING_LINE`: Concentrates on shooting, with chosen weapons.
     *     - `CHARGE`: Goes into melee.
     *     - `EMPLACE`: Sets up a unit that has Emplacement.
     * @enum {string}
     */
    SynaptikTacticsOrder: 'STANDARD' | 'FIRING_LINE' | 'CHARGE' | 'EMPLACE';
    /** @description Paint tokens that one unit has placed, and so cannot use itself. */
    SynaptikTacticsPaint: {
      /** @description The `id` of the unit that placed them. */
      unitId: string;
      /**
       * Format: int32
       * @description How many.
       */
      tokens: number;
    };
    /** @description Paint tokens that one unit has placed, and so cannot use itself. */
    SynaptikTacticsPaintInput: {
      /** @description The `id` of the unit that placed them. */
      unitId: string;
      /**
       * Format: int32
       * @description How many. Accepts a whole number from 0 to 9999.
       */
      tokens: number;
    };
    /** @description A Synaptik Tactics unit on the table. */
    SynaptikTacticsPositionInput: {
      /** @description The table. Left out, it is bare and 72 by 48 inches. */
      table?: components['schemas']['TableInput'] | null;
      /** @description Where the moving base stands. */
      at: components['schemas']['PlacementInput'];
      /** @description The unit that moves or deploys. */
      unit: components['schemas']['SynaptikTacticsUnitInput'];
      /**
       * Format: int32
       * @description For deploying: the turn. Setting up counts as turn 1. Accepts a whole number from 1 to 99.
       */
      turn?: number | null;
      /** @description For getting out of a transport: where that stands. Left out, it is at `at`. */
      transportAt?: components['schemas']['PlacementInput'] | null;
    };
    /** @description A friend that might be activated out of turn. */
    SynaptikTacticsRecipientInput: {
      /** @description The friend. */
      unit: components['schemas']['SynaptikTacticsUnitInput'];
      /** @description From the unit that activates it, centre to centre. A Swarm commander needs none. Accepts a length from 0 to 10000. */
      distance?: number | null;
    };
    /**
     * @description The terrain that a destroyed unit becomes.
     *
     *     - `HEAVY_COVER`: A Vehicle's wreck.
     *     - `IMPASSABLE`: A fallen Titan.
     * @enum {string}
     */
    SynaptikTacticsRemains: 'HEAVY_COVER' | 'IMPASSABLE';
    /**
     * @description A unit's type in the army list.
     *
     *     - `COMMANDER`: Needs two Troops.
     *     - `TROOP`: The body of the army.
     *     - `ELITE`: Takes a place from Command. No more of them than Troops.
     *     - `VANGUARD`: Takes a place from Command.
     *     - `SUPPORT`: Takes a place from Command.
     *     - `HEAVY`: Takes a place from Command.
     *     - `SCOUT`: Takes a place from Command. One unit in five at most.
     * @enum {string}
     */
    SynaptikTacticsRole: 'COMMANDER' | 'TROOP' | 'ELITE' | 'VANGUARD' | 'SUPPORT' | 'HEAVY' | 'SCOUT';
    /** @description A save against one damage type. */
    SynaptikTacticsSave: {
      /** @description The damage type, as the cards name it. */
      damageType: string;
      /**
       * Format: int32
       * @description The size of the save dice.
       */
      die: number;
    };
    /** @description A save against one damage type. */
    SynaptikTacticsSaveInput: {
      /** @description The damage type, as the cards name it. */
      damageType: string;
      /**
       * Format: int32
       * @description The size of the save dice. Accepts 6, 8 or 10.
       */
      die: number;
    };
    /** @description The fields of an attack in Synaptik Tactics that the board settles. */
    SynaptikTacticsSight: {
      /** @description From centre to centre, for weapons that have `bands`. */
      distance: number | null;
      /** @description The attacker cannot see the target. */
      outOfSight: boolean;
      /**
       * Format: int32
       * @description The target's cover bonus from terrain that it is in. The known rules give no values.
       */
      occupiedCover: number | null;
      /**
       * Format: int32
       * @description Its cover bonus from terrain between it and the attacker.
       */
      interveningCover: number | null;
      /**
       * Format: int32
       * @description Its cover bonus from other units in the way.
       */
      unitCover: number | null;
    };
    /** @description Two Synaptik Tactics units on the table, and what cover is worth, which the known rules do not say. */
    SynaptikTacticsSightInput: {
      /** @description The table. Left out, it is bare and 72 by 48 inches. */
      table?: components['schemas']['TableInput'] | null;
      /** @description Where the attacker stands. */
      from: components['schemas']['PlacementInput'];
      /** @description Where the target stands. */
      to: components['schemas']['PlacementInput'];
      /** @description The unit that looks. Its rules count when it attacks, not here. */
      attacker?: components['schemas']['SynaptikTacticsUnitInput'] | null;
      /** @description The unit that is looked at. */
      target?: components['schemas']['SynaptikTacticsUnitInput'] | null;
      /**
       * Format: int32
       * @description The bonus for ordinary cover. Accepts a whole number from 0 to 99.
       */
      lightCoverBonus?: number | null;
      /**
       * Format: int32
       * @description The bonus for Heavy Cover. Accepts a whole number from 0 to 99.
       */
      heavyCoverBonus?: number | null;
      /**
       * Format: int32
       * @description The bonus for a unit in the way. Accepts a whole number from 0 to 99.
       */
      unitCoverBonus?: number | null;
    };
    /** @description A Synaptik Tactics unit, and what is going on around it. */
    SynaptikTacticsSituationInput: {
      /** @description The unit. */
      unit: components['schemas']['SynaptikTacticsUnitInput'];
      /** @description Friends within 3 inches of it. Accepts a list of up to 24. */
      nearby?: components['schemas']['SynaptikTacticsUnitInput'][] | null;
      /** @description Units inside it, or else inside `transport`. Accepts a list of up to 24. */
      passengers?: components['schemas']['SynaptikTacticsUnitInput'][] | null;
      /** @description A transport that it might get into. */
      transport?: components['schemas']['SynaptikTacticsUnitInput'] | null;
      /** @description Friends that it might activate. The notes of `command` and `tactical` say which it can. Accepts a list of up to 24. */
      recipients?: components['schemas']['SynaptikTacticsRecipientInput'][] | null;
    };
    /**
     * @description Something that a unit can no longer do this turn.
     *
     *     - `MOVING`: It gave up moving, as Warhounds may.
     *     - `SHOOTING`: It gave up ranged attacks, as Warhounds may.
     *     - `ATTACKING`: Its attack went on loading or disgorging.
     *     - `COMMAND`: It has activated friends with Command.
     *     - `TACTICAL`: It has activated friends with Tactical.
     * @enum {string}
     */
    SynaptikTacticsSpent: 'MOVING' | 'SHOOTING' | 'ATTACKING' | 'COMMAND' | 'TACTICAL';
    /** @description A Synaptik Tactics unit: the figures on its card, and its state. */
    SynaptikTacticsUnit: {
      /** @description The caller's own id for the unit. It comes back unchanged. */
      id: string | null;
      /** @description The caller's own name for the unit. It comes back unchanged. */
      name: string | null;
      /** @description Its special rules, as keywords. */
      rules: string[];
      /** @description One of the eight factions. It may be written in `rules` instead. */
      faction: string | null;
      /** @description Its type. Only a Troop can take hits for Get Down Sir. */
      role: components['schemas']['SynaptikTacticsRole'] | null;
      /**
       * Format: int32
       * @description Models still in the unit; 0 once it is destroyed.
       */
      models: number;
      /**
       * Format: int32
       * @description Models that it began the game with, for Consume; `models` unless given.
       */
      startingModels: number | null;
      /**
       * Format: int32
       * @description Of each model, when unhurt.
       */
      wounds: number;
      /**
       * Format: int32
       * @description Wounds that its one wounded model has lost.
       */
      woundsTaken: number;
      /**
       * Format: int32
       * @description The size of its save dice, against any damage type that `saves` does not list.
       */
      saveDie: number | null;
      /** @description Its save dice by damage type. */
      saves: components['schemas']['SynaptikTacticsSave'][];
      /**
       * Format: int32
       * @description How many save dice it rolls against an attack, where `save-dice` is `on-the-card`.
       */
      saveDice: number | null;
      /** @description Its Movement value. */
      move: number | null;
      /** @description How far it can charge. Left out, the convention `charge-distance` decides. */
      chargeMove: number | null;
      /** @description The weapons that it carries. */
      weapons: components['schemas']['SynaptikTacticsWeapon'][];
      /** @description Its order this turn. An attacker without one has Standard when it shoots and Charge in a melee. */
      order: components['schemas']['SynaptikTacticsOrder'] | null;
      /** @description Whether its token is out of the bag this turn. Left out, it is if the unit has an `order`. */
      activated: boolean | null;
      /** @description Tactical activated it this turn, so it cannot hand out activations itself. */
      activatedByTactical: boolean;
      /** @description It has attacked this turn. It cannot again, except with weapons that `fired` leaves out. */
      attacked: boolean;
      /** @description The weapons that it has fired this turn, by name. The others still may. */
      fired: string[];
      /** @description Its attack this turn was a melee. */
      fought: boolean;
      /** @description What it can no longer do this turn. */
      spent: components['schemas']['SynaptikTacticsSpent'][];
      /** @description It arrived by Deep Deploy this turn. */
      deepDeployed: boolean;
      /** @description It has been given the Emplace order, in this turn or an earlier one. */
      emplaced: boolean;
      /** @description It is inside a transport. */
      embarked: boolean;
      /** @description It got out of a transport this turn, so its order must be Charge or Firing Line. */
      disgorged: boolean;
      /**
       * Format: int32
       * @description Its Shield tokens. Left out, a unit with Shield (X) has X.
       */
      shieldTokens: number | null;
      /**
       * Format: int32
       * @description Paint tokens on it.
       */
      paintTokens: number;
      /** @description Who placed those tokens, where the painter had an `id`. */
      paintedBy: components['schemas']['SynaptikTacticsPaint'][];
      /**
       * Format: int32
       * @description Its suppression markers.
       */
      suppression: number;
      /**
       * Format: int32
       * @description Its Disorder tokens.
       */
      disorder: number;
    };
    /** @description One Synaptik Tactics unit. */
    SynaptikTacticsUnitActionInput: {
      /** @description The unit. */
      unit: components['schemas']['SynaptikTacticsUnitInput'];
    };
    /** @description A Synaptik Tactics unit: the figures on its card, and its state. */
    SynaptikTacticsUnitInput: {
      /** @description The caller's own id for the unit. It comes back unchanged. */
      id?: string | null;
      /** @description The caller's own name for the unit. It comes back unchanged. */
      name?: string | null;
      /** @description Its special rules, as keywords. Accepts a list of up to 64. */
      rules?: string[] | null;
      /** @description One of the eight factions. It may be written in `rules` instead. */
      faction?: string | null;
      /** @description Its type. Only a Troop can take hits for Get Down Sir. */
      role?: components['schemas']['SynaptikTacticsRole'] | null;
      /**
       * Format: int32
       * @description Models still in the unit; 0 once it is destroyed. Accepts a whole number from 0 to 50.
       */
      models: number;
      /**
       * Format: int32
       * @description Models that it began the game with, for Consume; `models` unless given. Accepts a whole number from 1 to 50.
       */
      startingModels?: number | null;
      /**
       * Format: int32
       * @description Of each model, when unhurt. Accepts a whole number from 1 to 99.
       * @default 1
       */
      wounds?: number | null;
      /**
       * Format: int32
       * @description Wounds that its one wounded model has lost. Accepts a whole number from 0 to 98.
       * @default 0
       */
      woundsTaken?: number | null;
      /**
       * Format: int32
       * @description The size of its save dice, against any damage type that `saves` does not list. Accepts 6, 8 or 10.
       */
      saveDie?: number | null;
      /** @description Its save dice by damage type. Accepts a list of up to 12. */
      saves?: components['schemas']['SynaptikTacticsSaveInput'][] | null;
      /**
       * Format: int32
       * @description How many save dice it rolls against an attack, where `save-dice` is `on-the-card`. Accepts a whole number from 0 to 600.
       */
      saveDice?: number | null;
      /** @description Its Movement value. Accepts a length from 0 to 10000. */
      move?: number | null;
      /** @description How far it can charge. Left out, the convention `charge-distance` decides. Accepts a length from 0 to 10000. */
      chargeMove?: number | null;
      /** @description The weapons that it carries. Accepts a list of up to 12. */
      weapons?: components['schemas']['SynaptikTacticsWeaponInput'][] | null;
      /** @description Its order this turn. An attacker without one has Standard when it shoots and Charge in a melee. */
      order?: components['schemas']['SynaptikTacticsOrder'] | null;
      /** @description Whether its token is out of the bag this turn. Left out, it is if the unit has an `order`. */
      activated?: boolean | null;
      /**
       * @description Tactical activated it this turn, so it cannot hand out activations itself.
       * @default false
       */
      activatedByTactical?: boolean | null;
      /**
       * @description It has attacked this turn. It cannot again, except with weapons that `fired` leaves out.
       * @default false
       */
      attacked?: boolean | null;
      /** @description The weapons that it has fired this turn, by name. The others still may. Accepts a list of up to 12. */
      fired?: string[] | null;
      /**
       * @description Its attack this turn was a melee.
       * @default false
       */
      fought?: boolean | null;
      /** @description What it can no longer do this turn. Accepts a list of up to 5. */
      spent?: components['schemas']['SynaptikTacticsSpent'][] | null;
      /**
       * @description It arrived by Deep Deploy this turn.
       * @default false
       */
      deepDeployed?: boolean | null;
      /**
       * @description It has been given the Emplace order, in this turn or an earlier one.
       * @default false
       */
      emplaced?: boolean | null;
      /**
       * @description It is inside a transport.
       * @default false
       */
      embarked?: boolean | null;
      /**
       * @description It got out of a transport this turn, so its order must be Charge or Firing Line.
       * @default false
       */
      disgorged?: boolean | null;
      /**
       * Format: int32
       * @description Its Shield tokens. Left out, a unit with Shield (X) has X. Accepts a whole number from 0 to 9999.
       */
      shieldTokens?: number | null;
      /**
       * Format: int32
       * @description Paint tokens on it. Accepts a whole number from 0 to 9999.
       * @default 0
       */
      paintTokens?: number | null;
      /** @description Who placed those tokens, where the painter had an `id`. Accepts a list of up to 200. */
      paintedBy?: components['schemas']['SynaptikTacticsPaintInput'][] | null;
      /**
       * Format: int32
       * @description Its suppression markers. Accepts a whole number from 0 to 9999.
       * @default 0
       */
      suppression?: number | null;
      /**
       * Format: int32
       * @description Its Disorder tokens. Accepts a whole number from 0 to 9999.
       * @default 0
       */
      disorder?: number | null;
    };
    /** @description A Synaptik Tactics weapon profile, from its card. */
    SynaptikTacticsWeapon: {
      /** @description Its name. */
      name: string | null;
      /**
       * Format: int32
       * @description How many the unit has.
       */
      count: number;
      /**
       * Format: int32
       * @description Attack dice for each one. Blast and Charge take its place.
       */
      attacks: number | null;
      /** @description Left out, it serves both for shooting and in melee. */
      usedFor: components['schemas']['SynaptikTacticsWeaponUse'] | null;
      /** @description Picks the die from the target's `saves`. */
      damageType: string | null;
      /** @description With these, an attack's `distance` decides the band. */
      bands: components['schemas']['SynaptikTacticsBands'] | null;
      /** @description Its special rules, as keywords. */
      rules: string[];
    };
    /** @description A Synaptik Tactics weapon profile, from its card. */
    SynaptikTacticsWeaponInput: {
      /** @description Its name. */
      name?: string | null;
      /**
       * Format: int32
       * @description How many the unit has. Accepts a whole number from 0 to 600.
       */
      count: number;
      /**
       * Format: int32
       * @description Attack dice for each one. Blast and Charge take its place. Accepts a whole number from 0 to 600.
       */
      attacks?: number | null;
      /** @description Left out, it serves both for shooting and in melee. */
      usedFor?: components['schemas']['SynaptikTacticsWeaponUse'] | null;
      /** @description Picks the die from the target's `saves`. */
      damageType?: string | null;
      /** @description With these, an attack's `distance` decides the band. */
      bands?: components['schemas']['SynaptikTacticsBandsInput'] | null;
      /** @description Its special rules, as keywords. Accepts a list of up to 64. */
      rules?: string[] | null;
    };
    /**
     * @description The one kind of attack that a weapon is for.
     *
     *     - `SHOOTING`: A ranged weapon.
     *     - `MELEE`: A melee weapon.
     * @enum {string}
     */
    SynaptikTacticsWeaponUse: 'SHOOTING' | 'MELEE';
    /** @description A destroyed unit that stays on the table. */
    SynaptikTacticsWreck: {
      /** @description Where the request had the unit. */
      path: string;
      /** @description What it now counts as. */
      terrain: components['schemas']['SynaptikTacticsRemains'];
    };
    /** @description A transport has been destroyed with a unit inside. Ask once for each such unit. */
    SynaptikTacticsWreckInput: {
      /** @description The unit. */
      unit: components['schemas']['SynaptikTacticsUnitInput'];
      /** @description The unit that was inside. */
      target: components['schemas']['SynaptikTacticsUnitInput'];
      /** @description The order for its survivors, Charge or Firing Line, if their player has already chosen. */
      order?: components['schemas']['SynaptikTacticsOrder'] | null;
      /** @description The damage type of the attack on it, which the known rules do not give. Left out, `saveDie` serves. */
      damageType?: string | null;
      /** @description Friends within 3 inches: medics and engineers. Accepts a list of up to 24. */
      nearTarget?: components['schemas']['SynaptikTacticsUnitInput'][] | null;
    };
    /** @description A measured table: 72 by 48 inches unless given. */
    TableInput: {
      /** @description Along x. Accepts a number from 1 to 10000. */
      width?: number | null;
      /** @description Along y. Accepts a number from 1 to 10000. */
      height?: number | null;
      /** @description Its terrain. Pieces may overlap. Accepts a list of up to 400. */
      terrain?: components['schemas']['TerrainInput'][] | null;
      /** @description Every base but those that the request is about. Accepts a list of up to 800. */
      others?: components['schemas']['PieceInput'][] | null;
      /** @description The outline of the unit's own deployment zone. Accepts a list of up to 250. */
      deploymentZone?: components['schemas']['PointInput'][] | null;
      /** @description The outline of the enemy's deployment zone. Accepts a list of up to 250. */
      enemyDeploymentZone?: components['schemas']['PointInput'][] | null;
      /** @description Where the objectives are. Accepts a list of up to 250. */
      objectives?: components['schemas']['PointInput'][] | null;
    };
    /**
     * @description The cover that a piece of terrain gives.
     *
     *     - `NONE`: It gives no cover.
     *     - `LIGHT`: Soft cover, or concealment.
     *     - `HEAVY`: Hard, heavy or bulletproof cover.
     * @enum {string}
     */
    TerrainCover: 'NONE' | 'LIGHT' | 'HEAVY';
    /** @description A piece of terrain. A route may graze an outline, but pieces that touch leave no gap. */
    TerrainInput: {
      /** @description The caller's own id for the piece. It comes back unchanged. */
      id?: string | null;
      /** @description What it is. */
      kind: components['schemas']['TerrainKind'];
      /** @description Three or more corners, in order, either way round. The outline may not cross itself. Accepts a list of up to 250. */
      outline: components['schemas']['PointInput'][];
      /** @description How tall it is. Accepts a length from 0 to 10000. */
      height?: number | null;
      /** @description The cover that it gives. Left out, the game goes by its kind. */
      cover?: components['schemas']['TerrainCover'] | null;
      /** @description Whether it blocks a line of sight. Left out, the game goes by its kind. */
      blocksSight?: boolean | null;
      /** @description An obstacle that stops tanks and walkers too. */
      tankProof?: boolean | null;
      /** @description A trench with only one wall, in which a vehicle can stand. */
      oneWall?: boolean | null;
      /** @description A building that is fortified. Only WW2 Optional Rules tell it from any other. */
      fortification?: components['schemas']['Fortification'] | null;
    };
    /**
     * @description What a piece of terrain is. Each game says what it does.
     *
     *     - `ROAD`: A road.
     *     - `ROUGH`: Rough or difficult ground: woods, rubble, swamp.
     *     - `OBSTACLE`: A wall, hedge or wire.
     *     - `BUILDING`: A building.
     *     - `IMPASSABLE`: Ground that cannot be entered.
     *     - `WATER`: A river, lake or sea.
     *     - `BRIDGE`: A bridge, drawn over what it spans.
     *     - `TRENCH`: A trench.
     *     - `MINEFIELD`: A minefield.
     *     - `SMOKE`: A smoke marker or screen.
     * @enum {string}
     */
    TerrainKind:
      'ROAD' | 'ROUGH' | 'OBSTACLE' | 'BUILDING' | 'IMPASSABLE' | 'WATER' | 'BRIDGE' | 'TRENCH' | 'MINEFIELD' | 'SMOKE';
    /** @description A unit, ready to be sent in the next request. One field is set. */
    Unit: {
      /** @description For Konflikt '47. */
      konflikt47: components['schemas']['Konflikt47Unit'] | null;
      /** @description For Cold War. */
      coldWar: components['schemas']['ColdWarUnit'] | null;
      /** @description For Crux Europa. */
      cruxEuropa: components['schemas']['CruxEuropaUnit'] | null;
      /** @description For Synaptik Tactics. */
      synaptikTactics: components['schemas']['SynaptikTacticsUnit'] | null;
      /** @description For WW2 Optional Rules. */
      ww2Optional: components['schemas']['Ww2OptionalUnit'] | null;
    };
    /** @description A unit as a ruling leaves it. */
    UnitAfter: {
      /** @description Where the request had it: `attacker`, `target`, `nearTarget.0`, `unit`. */
      path: string;
      /** @description The unit. A destroyed one has no models left. */
      unit: components['schemas']['Unit'];
    };
    /** @description A unit as its game's book describes it. */
    UnitCard: {
      /** @description Its name. */
      name: string;
      /** @description What it is, in Umpire's own words. */
      text: string;
      /** @description Fill in the figures that are null, and it can be sent as a unit. */
      unit: components['schemas']['PrintedUnit'];
    };
    UnitCardsArguments: {
      /** @description The game. */
      game: components['schemas']['GameId'];
      /**
       * @description The unit of the table distances in weapons and unit cards.
       * @default INCH
       */
      lengthUnit?: components['schemas']['LengthUnit'] | null;
    };
    /** @description A unit as the game now has it. */
    UnitInPlay: {
      /** @description Its id in the set-up. */
      id: string;
      /** @description Whose it is. */
      player: string;
      /** @description Its name, or else its id. Where two units have one name, each has its id in brackets after it. */
      name: string;
      /** @description It has nobody left. */
      destroyed: boolean;
      /** @description Where it is, or was when it was destroyed. */
      whereabouts: components['schemas']['Whereabouts'];
      /** @description The transport that it rides in. */
      aboard: string | null;
      /** @description Empty while it is not on a measured table. */
      bases: components['schemas']['Base'][];
      /** @description Null while it is not on a hex board. */
      hex: components['schemas']['Hex'] | null;
      /** @description Its state, in one form for every game: pins 2, order ADVANCE. */
      badges: components['schemas']['Badge'][];
      /** @description As the single queries and `amend` take it. */
      unit: components['schemas']['Unit'];
    };
    /** @description A unit, as a roster or a ruling gives it. Set the field of one game. */
    UnitInput:
      | {
          /** @description For Konflikt '47. */
          konflikt47: components['schemas']['Konflikt47UnitInput'];
        }
      | {
          /** @description For Cold War. */
          coldWar: components['schemas']['ColdWarUnitInput'];
        }
      | {
          /** @description For Crux Europa. */
          cruxEuropa: components['schemas']['CruxEuropaUnitInput'];
        }
      | {
          /** @description For Synaptik Tactics. */
          synaptikTactics: components['schemas']['SynaptikTacticsUnitInput'];
        }
      | {
          /** @description For WW2 Optional Rules. */
          ww2Optional: components['schemas']['Ww2OptionalUnitInput'];
        };
    ValidateArmyArguments: {
      /** @description How the request is to be judged. */
      options?: components['schemas']['OptionsInput'] | null;
      /** @description The army. */
      army: components['schemas']['ArmyInput'];
    };
    /** @description A row of a weapon table. One game's field is set, with the fields of that game's weapon input. */
    Weapon: {
      /** @description Its name in the game's table. */
      name: string;
      /** @description For Konflikt '47. */
      konflikt47: components['schemas']['PrintedKonflikt47Weapon'] | null;
    };
    WeaponsArguments: {
      /** @description The game. */
      game: components['schemas']['GameId'];
      /**
       * @description The unit of the table distances in weapons and unit cards.
       * @default INCH
       */
      lengthUnit?: components['schemas']['LengthUnit'] | null;
    };
    /**
     * @description Where a unit is.
     *
     *     - `RESERVE`: Off the table, and yet to deploy or arrive.
     *     - `TABLE`: On the table, or in a transport.
     *     - `GONE`: It has left the game without being destroyed.
     * @enum {string}
     */
    Whereabouts: 'RESERVE' | 'TABLE' | 'GONE';
    /**
     * @description Who won a fight.
     *
     *     - `ATTACKER`: The attacker won.
     *     - `TARGET`: The target won.
     *     - `DRAW`: Neither side won.
     * @enum {string}
     */
    Winner: 'ATTACKER' | 'TARGET' | 'DRAW';
    /** @description A hazard, ability or piece of upkeep of the WW2 Optional Rules. */
    Ww2OptionalActionInput:
      | {
          /** @description Takes a unit through a minefield. */
          crossMinefield: components['schemas']['Ww2OptionalCrossingInput'];
        }
      | {
          /** @description Counts the hits on a minefield, for `detonateMinefield`, or damages a pillbox, for `escapePillbox`. */
          fireAtFieldwork: components['schemas']['Ww2OptionalFieldworkFireInput'];
        }
      | {
          /** @description Sets off a minefield that has been hit by high explosive. */
          detonateMinefield: components['schemas']['Ww2OptionalDetonationInput'];
        }
      | {
          /** @description Takes a unit over a trench. */
          crossTrench: components['schemas']['Ww2OptionalCrossingInput'];
        }
      | {
          /** @description Pulls a stuck vehicle out of a trench. */
          recoverVehicle: components['schemas']['Ww2OptionalPairInput'];
        }
      | {
          /** @description One turn of clearing or building a defence. */
          engineerWorks: components['schemas']['Ww2OptionalWorksInput'];
        }
      | {
          /** @description Lays a vehicle's bridge. */
          layBridge: components['schemas']['Ww2OptionalBridgingInput'];
        }
      | {
          /** @description Picks a vehicle's bridge up again. */
          liftBridge: components['schemas']['Ww2OptionalBridgeSiteInput'];
        }
      | {
          /** @description Throws a carried bridge across. */
          throwBridge: components['schemas']['Ww2OptionalBridgingInput'];
        }
      | {
          /** @description The roll for priority between two players. */
          priorityRoll: components['schemas']['Ww2OptionalPriorityInput'];
        }
      | {
          /** @description Turns cavalry into infantry, for good. */
          dismount: components['schemas']['Ww2OptionalUnitActionInput'];
        }
      | {
          /** @description Tests the courage of cavalry whom high explosive has hit. If they fail, ask for `retreat`. */
          courageTest: components['schemas']['Ww2OptionalUnitActionInput'];
        }
      | {
          /** @description Rolls the retreat of cavalry who have failed their courage test under high explosive. */
          retreat: components['schemas']['Ww2OptionalUnitActionInput'];
        }
      | {
          /** @description A cavalry charge that rides through infantry in place of fighting. */
          disruptFormation: components['schemas']['Ww2OptionalDisruptionInput'];
        }
      | {
          /** @description Reveals a hidden unit whose marker is near enough. */
          revealHidden: components['schemas']['Ww2OptionalRevealInput'];
        }
      | {
          /** @description Wounds a hidden unit on which a template has scattered. */
          strayTemplate: components['schemas']['Ww2OptionalStrayTemplateInput'];
        }
      | {
          /** @description Puts a sniper into hiding, at set-up or after he has been found. */
          hide: components['schemas']['Ww2OptionalUnitActionInput'];
        }
      | {
          /** @description Moves a Recon unit after the enemy's first shot at it. */
          evade: components['schemas']['Ww2OptionalUnitActionInput'];
        }
      | {
          /** @description Scatters paratroopers around their first model. DISTANCE is the farthest that any lands from it. */
          parachuteDrop: components['schemas']['Ww2OptionalUnitActionInput'];
        }
      | {
          /** @description Gets the occupants out of a pillbox or bunker, named in `shelter`, that has been damaged. */
          escapePillbox: components['schemas']['Ww2OptionalSituationInput'];
        }
      | {
          /** @description Gets passengers or crew out of a vehicle that is afloat. */
          disembark: components['schemas']['Ww2OptionalAfloatInput'];
        }
      | {
          /** @description Settles the fate of those aboard a vehicle that is destroyed afloat. */
          escapeSinking: components['schemas']['Ww2OptionalAfloatInput'];
        }
      | {
          /** @description Gives the Games Workshop templates that stand in for one of the core game's. */
          templateSize: components['schemas']['Ww2OptionalTemplateInput'];
        }
      | {
          /** @description Clears what lasts for a turn, and counts down a disruption. */
          endOfTurn: components['schemas']['Ww2OptionalUnitActionInput'];
        };
    /** @description Passengers or crew of a vehicle that is afloat. */
    Ww2OptionalAfloatInput: {
      /** @description The unit. */
      unit: components['schemas']['Ww2OptionalUnitInput'];
      /** @description From the vehicle to the shore. Accepts a length from 0 to 10000. */
      shoreDistance: number;
    };
    /** @description An army under the WW2 Optional Rules. */
    Ww2OptionalArmyInput: {
      /** @description The most that it may cost. Accepts a number from 0 to 1000000. */
      pointsLimit?: number | null;
      /** @description Its units and defences. Accepts a list of up to 200. */
      entries: components['schemas']['Ww2OptionalEntryInput'][];
      /** @description What one regular soldier of this army costs. It sets the price of a hidden minefield. Accepts a number from 0 to 1000000. */
      soldierCost?: number | null;
      /**
       * Format: int32
       * @description How many markers for hidden units the player puts on the table. Accepts a whole number from 0 to 400.
       */
      markers?: number | null;
    };
    /** @description An attack under the WW2 Optional Rules. A BOMBARDMENT is fire from mortars, off-board guns or aircraft. */
    Ww2OptionalAttackInput: {
      /**
       * @description How the attack is made.
       * @default SHOOTING
       */
      kind?: components['schemas']['AttackKind'] | null;
      /** @description The attacker's weapons that take part, by name; one without a name is `weapon 1`, `weapon 2` and so on. Left out, all that may be used together are. Accepts a list of up to 12. */
      using?: string[] | null;
      /** @description The unit that attacks. */
      attacker: components['schemas']['Ww2OptionalUnitInput'];
      /** @description The unit that is attacked. */
      target: components['schemas']['Ww2OptionalUnitInput'];
      /** @description To the target. In a melee, the length of the charge. Accepts a length from 0 to 10000. */
      distance?: number | null;
      /**
       * @description The attacker cannot see the target. Only mortars, off-board weapons and aircraft then fire.
       * @default false
       */
      outOfSight?: boolean | null;
      /**
       * Format: int32
       * @description The D6 roll to hit that the core game gives these weapons against this target. Accepts a whole number from 1 to 6.
       */
      hitOn?: number | null;
      /**
       * Format: int32
       * @description The D6 roll to wound that the core game gives these weapons against this target. Accepts a whole number from 1 to 6.
       */
      woundOn?: number | null;
      /**
       * @description What the target is in.
       * @default NONE
       */
      shelter?: components['schemas']['Ww2OptionalShelter'] | null;
      /** @description To the target's shelter, where 0 is contact with a firing slit. Left out, it is `distance`. Accepts a length from 0 to 10000. */
      shelterDistance?: number | null;
      /**
       * @description What the attacker is in.
       * @default NONE
       */
      attackerShelter?: components['schemas']['Ww2OptionalShelter'] | null;
      /**
       * Format: int32
       * @description What the target's cover takes off the roll to hit, if `hitOn` does not allow for it. A sniper ignores it. Accepts a whole number from 0 to 5.
       */
      coverPenalty?: number | null;
      /**
       * Format: int32
       * @description The D6 roll of a special save that the core game gives the target against shooting. Accepts a whole number from 2 to 6.
       */
      saveOn?: number | null;
      /**
       * Format: int32
       * @description For an h-class or flame weapon: the models under the templates of each hit, doubled ones included. Accepts a whole number from 1 to 50.
       */
      modelsHit?: number | null;
      /** @description Against a horse caisson: the part that the shooter names, and that `woundOn` is for. */
      aimAt?: components['schemas']['Ww2OptionalCaissonPart'] | null;
      /**
       * @description Splits a volley around the move of a Recon unit.
       * @default WHOLE
       */
      volley?: components['schemas']['Ww2OptionalVolleyPart'] | null;
      /**
       * @description The shots are fired in the target's own action phase.
       * @default false
       */
      enemyPhase?: boolean | null;
      /**
       * @description This is the defender's free round at paratroops who have just landed.
       * @default false
       */
      freeRound?: boolean | null;
      /** @description Passengers and crew aboard a target that is afloat. Accepts a list of up to 24. */
      passengers?: components['schemas']['Ww2OptionalUnitInput'][] | null;
      /** @description From a target that is afloat to the shore. Needed if it has `passengers`. Accepts a length from 0 to 10000. */
      shoreDistance?: number | null;
      /**
       * Format: int32
       * @description In a melee: the D6 roll on which the target wounds the attacker, or 7 if it cannot. Left out, it is the target's own `woundOn`, or else the attacker's. Accepts a whole number from 1 to 7.
       */
      targetWoundOn?: number | null;
      /** @description In a melee: the target's choice of lance or sabre, by the weapon's name. Accepts a list of up to 12. */
      targetUsing?: string[] | null;
      /**
       * Format: int32
       * @description In a melee: how many pairs of models are in contact. Left out, as many as can be. Accepts a whole number from 1 to 50.
       */
      pairs?: number | null;
    };
    /** @description A unit of WW2 Optional Rules, and the weapons that it uses in a matchup. */
    Ww2OptionalAttackerInput: {
      /** @description The caller's own id for the unit. It comes back unchanged. */
      id?: string | null;
      /** @description The caller's own name for the unit. It comes back unchanged. */
      name?: string | null;
      /** @description Its special rules, as keywords. Accepts a list of up to 64. */
      rules?: string[] | null;
      /**
       * @description What sort of unit it is.
       * @default INFANTRY
       */
      type?: components['schemas']['Ww2OptionalUnitType'] | null;
      /**
       * Format: int32
       * @description Models still in the unit; 0 once it is destroyed. Accepts a whole number from 0 to 50.
       */
      models: number;
      /**
       * Format: int32
       * @description Models that it began the game with. Needed of cavalry for the priority roll. Accepts a whole number from 1 to 50.
       */
      startingModels?: number | null;
      /**
       * Format: int32
       * @description Of each model. Accepts a whole number from 1 to 20.
       * @default 1
       */
      wounds?: number | null;
      /** @description For each wounded model still standing, the wounds lost. Accepts a list of up to 50, each a whole number from 1 to 19. */
      woundsLost?: number[] | null;
      /**
       * Format: int32
       * @description Each model's attacks in a melee, before any optional rule. Accepts a whole number from 1 to 6.
       * @default 1
       */
      attacks?: number | null;
      /**
       * Format: int32
       * @description The D6 roll on which it wounds anything but a vehicle in a melee, unless the attack gives one. Accepts a whole number from 1 to 6.
       */
      woundOn?: number | null;
      /**
       * Format: int32
       * @description The D6 roll of its special save against shooting, unless the attack gives one. Accepts a whole number from 2 to 6.
       */
      saveOn?: number | null;
      /**
       * Format: int32
       * @description The figure against which it tests its courage. Needed for `courageTest`. Accepts a whole number from 1 to 12.
       */
      courage?: number | null;
      /** @description From the core game; not needed where an optional rule sets it. Accepts a length from 0 to 10000. */
      move?: number | null;
      /** @description Its move along a road, from the core game; not needed for cavalry. Accepts a length from 0 to 10000. */
      roadMove?: number | null;
      /** @description Its move in difficult ground, from the core game; not needed for cavalry. Accepts a length from 0 to 10000. */
      roughMove?: number | null;
      /** @description Its charge range, from the core game; not needed for cavalry. Accepts a length from 0 to 10000. */
      chargeMove?: number | null;
      /** @description The weapons that it carries. Accepts a list of up to 12. */
      weapons?: components['schemas']['Ww2OptionalWeaponInput'][] | null;
      /**
       * @description It has moved this turn.
       * @default false
       */
      moved?: boolean | null;
      /**
       * @description It has shot this turn.
       * @default false
       */
      shot?: boolean | null;
      /** @description The weapons that it has fired this turn, by name. The others may still fire. Accepts a list of up to 12. */
      fired?: string[] | null;
      /** @description The last weapon in `fired` has had only its `FIRST_SHOT`, and may fire the `REST`. */
      volleyBegun?: boolean | null;
      /** @description The moves that its last ruling ordered or allowed. Leave them out once they are made. Accepts a list of up to 4. */
      movesOwed?: components['schemas']['Ww2OptionalOwedMoveInput'][] | null;
      /**
       * @description Cavalry: it has shot this turn with a weapon that riders cannot fire on the move.
       * @default false
       */
      shotHalted?: boolean | null;
      /** @description What has taken up its turn, if anything. */
      spentOn?: components['schemas']['Ww2OptionalTask'] | null;
      /** @description Work that engineers have in hand. Leave it out to give the job up. */
      work?: components['schemas']['Ww2OptionalWorkInput'] | null;
      /**
       * @description Engineers: their own vehicle is within 6 inches.
       * @default false
       */
      nearVehicle?: boolean | null;
      /**
       * Format: int32
       * @description Turns, this one included, for which a cavalry charge keeps it from fighting. Accepts a whole number from 0 to 2.
       * @default 0
       */
      disruptedTurns?: number | null;
      /**
       * @description A vehicle: it has tipped into a trench.
       * @default false
       */
      stuck?: boolean | null;
      /**
       * @description A bridge layer: its bridge is on the ground.
       * @default false
       */
      bridgeLaid?: boolean | null;
      /** @description An amphibious vehicle: whether it is in the water. A landing craft always is. */
      afloat?: boolean | null;
      /** @description A horse caisson: whether its load is mounted up. */
      cargoMounted?: boolean | null;
      /** @description The attacker's weapons that take part, by name; one without a name is `weapon 1`, `weapon 2` and so on. Left out, all that may be used together are. Accepts a list of up to 12. */
      using?: string[] | null;
    };
    /** @description A unit at a bridging site. */
    Ww2OptionalBridgeSiteInput: {
      /** @description The unit. */
      unit: components['schemas']['Ww2OptionalUnitInput'];
      /** @description From the vehicle, or the leading carriers, to the site: 0 in contact. Accepts a length from 0 to 10000. */
      distance: number;
    };
    /** @description Lays a vehicle's bridge, or throws a carried one across. */
    Ww2OptionalBridgingInput: {
      /** @description The unit. */
      unit: components['schemas']['Ww2OptionalUnitInput'];
      /** @description From the vehicle, or the leading carriers, to the site: 0 in contact. Accepts a length from 0 to 10000. */
      distance: number;
      /** @description What is to be bridged. */
      over: components['schemas']['Ww2OptionalGap'];
      /** @description How wide that is. Accepts a length from 0 to 10000. */
      width?: number | null;
      /** @description How long the bridge is. Accepts a length from 0 to 10000. */
      bridgeLength?: number | null;
    };
    /**
     * @description The part of a horse caisson that is shot at.
     *
     *     - `HORSE`: The horses: a lower defence, but -1 to hit.
     *     - `WAGON`: The wagon.
     * @enum {string}
     */
    Ww2OptionalCaissonPart: 'HORSE' | 'WAGON';
    /** @description A unit in a blast. */
    Ww2OptionalCaughtInput: {
      /** @description The unit. */
      unit: components['schemas']['Ww2OptionalUnitInput'];
      /**
       * Format: int32
       * @description The D6 roll on which strength 5h wounds it, on the flank if a vehicle. Left out, only hits are counted. Accepts a whole number from 1 to 6.
       */
      woundOn?: number | null;
      /**
       * Format: int32
       * @description How many of its models stand on the field. Left out, all of them. Accepts a whole number from 1 to 50.
       */
      models?: number | null;
    };
    /** @description A unit that crosses a minefield or a trench. */
    Ww2OptionalCrossingInput: {
      /** @description The unit. */
      unit: components['schemas']['Ww2OptionalUnitInput'];
      /** @description In a minefield: how far each model moves on it. Accepts a length from 0 to 10000. */
      distance?: number | null;
      /**
       * Format: int32
       * @description In a minefield: the D6 roll on which a mine wounds this unit. Left out, only hits are counted. Accepts a whole number from 1 to 6.
       */
      woundOn?: number | null;
      /**
       * Format: int32
       * @description In a minefield: how many of its models go that far in it. Left out, all of them. Accepts a whole number from 1 to 50.
       */
      models?: number | null;
    };
    /** @description Outcomes of a ruling under the WW2 Optional Rules that an app must act on. */
    Ww2OptionalDetails: {
      /** @description Cavalry must test their courage, by `courageTest` or the core rules; if they fail, ask for `retreat`. */
      courageTest: boolean | null;
      /** @description When a minefield blows up: the paths of the cavalry in it who must test their courage. */
      courageTestsFor: string[] | null;
      /** @description The attackers have killed a defender, and may take his place in the trench. */
      mayEnterTrench: boolean | null;
      /** @description The minefield has blown up, and comes off the table. */
      detonated: boolean | null;
      /**
       * Format: int32
       * @description How many vehicles have tipped into the trench.
       */
      vehiclesStuck: number | null;
      /**
       * Format: int32
       * @description Turns of work that the job still needs; 0 once it is done.
       */
      turnsLeft: number | null;
      /** @description Whether the bridge may be crossed at once, and not only from the next turn. */
      bridgeOpen: boolean | null;
      /** @description The ways of laying the template: the player picks one. */
      templates: components['schemas']['Ww2OptionalTemplates'][] | null;
    };
    /** @description Sets off a minefield that has been hit by high explosive. */
    Ww2OptionalDetonationInput: {
      /**
       * Format: int32
       * @description The strength of the h-class weapon that hit the field. Accepts a whole number from 1 to 30.
       */
      strength: number;
      /**
       * Format: int32
       * @description How many such hits the field took. Accepts a whole number from 1 to 600.
       * @default 1
       */
      hits?: number | null;
      /** @description The units that stand on the field. Accepts a list of up to 24. */
      caught?: components['schemas']['Ww2OptionalCaughtInput'][] | null;
    };
    /** @description A cavalry charge that rides through infantry in place of fighting. */
    Ww2OptionalDisruptionInput: {
      /** @description The unit. */
      unit: components['schemas']['Ww2OptionalUnitInput'];
      /** @description The unit that is acted on. */
      target: components['schemas']['Ww2OptionalUnitInput'];
      /** @description The length of the charge. Accepts a length from 0 to 10000. */
      distance?: number | null;
      /**
       * @description What the target is in.
       * @default NONE
       */
      shelter?: components['schemas']['Ww2OptionalShelter'] | null;
    };
    /** @description One thing that an army pays for. */
    Ww2OptionalEntryInput: {
      /**
       * @description What it is.
       * @default UNIT
       */
      role?: components['schemas']['Ww2OptionalRole'] | null;
      /** @description What it costs. Accepts a number from 0 to 1000000. */
      points: number;
      /** @description Its name in the list. */
      name?: string | null;
      /** @description For a unit: its models, keywords and weapons. */
      unit?: components['schemas']['Ww2OptionalUnitInput'] | null;
      /**
       * Format: int32
       * @description For a unit: the place in `entries`, from 0, of the pillbox or bunker that it starts in. Accepts a whole number from 0 to 199.
       */
      inside?: number | null;
    };
    /** @description Fire at a minefield, or at a pillbox or bunker itself. */
    Ww2OptionalFieldworkFireInput: {
      /** @description The unit. */
      unit: components['schemas']['Ww2OptionalUnitInput'];
      /** @description The weapons that fire, by name. Left out, all that can. Accepts a list of up to 12. */
      using?: string[] | null;
      /** @description To the fieldwork. Accepts a length from 0 to 10000. */
      distance?: number | null;
      /**
       * @description The unit cannot see it.
       * @default false
       */
      outOfSight?: boolean | null;
      /**
       * Format: int32
       * @description The D6 roll to hit it. Left out, each weapon's own. Accepts a whole number from 1 to 6.
       */
      hitOn?: number | null;
      /**
       * Format: int32
       * @description The D6 roll on which a hit damages a pillbox or bunker. Left out, only hits are counted. Accepts a whole number from 1 to 6.
       */
      damageOn?: number | null;
    };
    /**
     * @description What a bridge is put across.
     *
     *     - `RIVER`: A river, fordable or not.
     *     - `TRENCH`: A trench.
     *     - `ANTI_TANK_DITCH`: An anti-tank ditch.
     *     - `BARBED_WIRE`: Barbed wire.
     *     - `SWAMP`: Swampland.
     *     - `GAP`: Any other gap.
     * @enum {string}
     */
    Ww2OptionalGap: 'RIVER' | 'TRENCH' | 'ANTI_TANK_DITCH' | 'BARBED_WIRE' | 'SWAMP' | 'GAP';
    /**
     * @description A piece of engineering work.
     *
     *     - `CLEAR_MINEFIELD`: Clear a minefield of 7 by 2 inches: 3 turns.
     *     - `CLEAR_WALL`: Take down 7 inches of wall or barrier: 2 turns.
     *     - `CLEAR_WIRE`: Cut 7 inches of barbed wire: 2 turns.
     *     - `CLEAR_BEACH_OBSTACLE`: Remove one beach obstacle: 2 turns.
     *     - `BUILD_WALL`: Put up 7 inches of wall or barrier: 3 turns.
     *     - `DIG_TRENCH`: Dig 7 inches of trench: 4 turns.
     * @enum {string}
     */
    Ww2OptionalJob:
      'CLEAR_MINEFIELD' | 'CLEAR_WALL' | 'CLEAR_WIRE' | 'CLEAR_BEACH_OBSTACLE' | 'BUILD_WALL' | 'DIG_TRENCH';
    /** @description Attacks in WW2 Optional Rules. Every field but the lists is as in an attack, and holds for every cell. */
    Ww2OptionalMatchupsInput: {
      /**
       * @description How the attack is made.
       * @default SHOOTING
       */
      kind?: components['schemas']['AttackKind'] | null;
      /** @description The units that attack. Accepts a list of 1 to 100. */
      attackers: components['schemas']['Ww2OptionalAttackerInput'][];
      /** @description The units that each of them attacks. Accepts a list of 1 to 100. */
      targets: components['schemas']['Ww2OptionalUnitInput'][];
      /** @description The distances to try each pair at. Accepts a list of 1 to 100. */
      distances?: number[] | null;
      /**
       * @description The attacker cannot see the target. Only mortars, off-board weapons and aircraft then fire.
       * @default false
       */
      outOfSight?: boolean | null;
      /**
       * Format: int32
       * @description The D6 roll to hit that the core game gives these weapons against this target. Accepts a whole number from 1 to 6.
       */
      hitOn?: number | null;
      /**
       * Format: int32
       * @description The D6 roll to wound that the core game gives these weapons against this target. Accepts a whole number from 1 to 6.
       */
      woundOn?: number | null;
      /**
       * @description What the target is in.
       * @default NONE
       */
      shelter?: components['schemas']['Ww2OptionalShelter'] | null;
      /** @description To the target's shelter, where 0 is contact with a firing slit. Left out, it is `distance`. Accepts a length from 0 to 10000. */
      shelterDistance?: number | null;
      /**
       * @description What the attacker is in.
       * @default NONE
       */
      attackerShelter?: components['schemas']['Ww2OptionalShelter'] | null;
      /**
       * Format: int32
       * @description What the target's cover takes off the roll to hit, if `hitOn` does not allow for it. A sniper ignores it. Accepts a whole number from 0 to 5.
       */
      coverPenalty?: number | null;
      /**
       * Format: int32
       * @description The D6 roll of a special save that the core game gives the target against shooting. Accepts a whole number from 2 to 6.
       */
      saveOn?: number | null;
      /**
       * Format: int32
       * @description For an h-class or flame weapon: the models under the templates of each hit, doubled ones included. Accepts a whole number from 1 to 50.
       */
      modelsHit?: number | null;
      /** @description Against a horse caisson: the part that the shooter names, and that `woundOn` is for. */
      aimAt?: components['schemas']['Ww2OptionalCaissonPart'] | null;
      /**
       * @description Splits a volley around the move of a Recon unit.
       * @default WHOLE
       */
      volley?: components['schemas']['Ww2OptionalVolleyPart'] | null;
      /**
       * @description The shots are fired in the target's own action phase.
       * @default false
       */
      enemyPhase?: boolean | null;
      /**
       * @description This is the defender's free round at paratroops who have just landed.
       * @default false
       */
      freeRound?: boolean | null;
      /** @description Passengers and crew aboard a target that is afloat. Accepts a list of up to 24. */
      passengers?: components['schemas']['Ww2OptionalUnitInput'][] | null;
      /** @description From a target that is afloat to the shore. Needed if it has `passengers`. Accepts a length from 0 to 10000. */
      shoreDistance?: number | null;
      /**
       * Format: int32
       * @description In a melee: the D6 roll on which the target wounds the attacker, or 7 if it cannot. Left out, it is the target's own `woundOn`, or else the attacker's. Accepts a whole number from 1 to 7.
       */
      targetWoundOn?: number | null;
      /** @description In a melee: the target's choice of lance or sabre, by the weapon's name. Accepts a list of up to 12. */
      targetUsing?: string[] | null;
      /**
       * Format: int32
       * @description In a melee: how many pairs of models are in contact. Left out, as many as can be. Accepts a whole number from 1 to 50.
       */
      pairs?: number | null;
    };
    /**
     * @description A kind of move that a ruling orders or allows.
     *
     *     - `PANIC`: The retreat of cavalry who have failed a courage test.
     *     - `BREAK_OFF`: Falling back from a trench.
     *     - `CONSOLIDATE`: Stepping into a trench, in a dead defender's place.
     *     - `RIDE_ON`: Riding on through disrupted infantry.
     *     - `RECCE`: A Recon unit's move from under fire.
     *     - `SCATTER`: A paratrooper's landing, away from the first model.
     *     - `DISEMBARK`: Wading ashore, or leaving a damaged pillbox.
     * @enum {string}
     */
    Ww2OptionalOwedKind: 'PANIC' | 'BREAK_OFF' | 'CONSOLIDATE' | 'RIDE_ON' | 'RECCE' | 'SCATTER' | 'DISEMBARK';
    /** @description A move that a ruling has ordered or allowed, which `legalMoves` and `checkMove` judge as this kind. */
    Ww2OptionalOwedMove: {
      /** @description Its kind. */
      kind: components['schemas']['Ww2OptionalOwedKind'];
      /** @description How far it goes. Left out, as far as the unit's own move. */
      distance: number | null;
    };
    /** @description A move that a ruling has ordered or allowed, which `legalMoves` and `checkMove` judge as this kind. */
    Ww2OptionalOwedMoveInput: {
      /** @description Its kind. */
      kind: components['schemas']['Ww2OptionalOwedKind'];
      /** @description How far it goes. Left out, as far as the unit's own move. Accepts a length from 0 to 10000. */
      distance?: number | null;
    };
    /** @description One unit acting on another. */
    Ww2OptionalPairInput: {
      /** @description The unit. */
      unit: components['schemas']['Ww2OptionalUnitInput'];
      /** @description The unit that is acted on. */
      target: components['schemas']['Ww2OptionalUnitInput'];
    };
    /** @description A unit on the table, under the WW2 Optional Rules. */
    Ww2OptionalPositionInput: {
      /** @description The table. Left out, it is bare and 72 by 48 inches. */
      table?: components['schemas']['TableInput'] | null;
      /** @description Where the moving base stands. */
      at: components['schemas']['PlacementInput'];
      /** @description The unit that moves. */
      unit: components['schemas']['Ww2OptionalUnitInput'];
      /** @description What the unit is in, where the table does not show it. Nobody charges out of a pillbox or bunker. */
      shelter?: components['schemas']['Ww2OptionalShelter'] | null;
      /** @description For a `SCATTER`: this model's distance in the ruling. Left out, the farthest of them. Accepts a length from 0 to 10000. */
      distance?: number | null;
    };
    /** @description The roll for priority between two players. */
    Ww2OptionalPriorityInput: {
      /** @description Units of the player who asks. Only cavalry matter. Accepts a list of up to 24. */
      own?: components['schemas']['Ww2OptionalUnitInput'][] | null;
      /** @description The other player's units. Only cavalry matter. Accepts a list of up to 24. */
      enemy?: components['schemas']['Ww2OptionalUnitInput'][] | null;
    };
    /** @description Reveals a hidden unit whose marker is near enough. */
    Ww2OptionalRevealInput: {
      /** @description The unit. */
      unit: components['schemas']['Ww2OptionalUnitInput'];
      /** @description The unit that is acted on. */
      target: components['schemas']['Ww2OptionalUnitInput'];
      /** @description From the unit to the target's marker. Accepts a length from 0 to 10000. */
      distance: number;
    };
    /**
     * @description What an entry of an army is.
     *
     *     - `UNIT`: Troops or vehicles.
     *     - `PILLBOX`: A pillbox.
     *     - `BUNKER`: A bunker.
     *     - `HIDDEN_MINEFIELD`: A minefield under a spare marker.
     * @enum {string}
     */
    Ww2OptionalRole: 'UNIT' | 'PILLBOX' | 'BUNKER' | 'HIDDEN_MINEFIELD';
    /**
     * @description The fieldwork that a unit is in.
     *
     *     - `NONE`: None.
     *     - `TRENCH`: A trench.
     *     - `PILLBOX`: A pillbox.
     *     - `BUNKER`: A bunker.
     * @enum {string}
     */
    Ww2OptionalShelter: 'NONE' | 'TRENCH' | 'PILLBOX' | 'BUNKER';
    /** @description The fields of an attack in WW2 Optional Rules that the board settles. */
    Ww2OptionalSight: {
      /** @description To the target. In a melee, the length of the charge. */
      distance: number | null;
      /** @description The attacker cannot see the target. Only mortars, off-board weapons and aircraft then fire. */
      outOfSight: boolean;
      /** @description What the target is in. */
      shelter: components['schemas']['Ww2OptionalShelter'];
      /** @description To the target's shelter, where 0 is contact with a firing slit. Left out, it is `distance`. */
      shelterDistance: number | null;
    };
    /** @description Two units on the table, under the WW2 Optional Rules. */
    Ww2OptionalSightInput: {
      /** @description The table. Left out, it is bare and 72 by 48 inches. */
      table?: components['schemas']['TableInput'] | null;
      /** @description Where the attacker stands. */
      from: components['schemas']['PlacementInput'];
      /** @description Where the target stands. */
      to: components['schemas']['PlacementInput'];
      /** @description The unit that looks. It matters if it has Recon. */
      attacker?: components['schemas']['Ww2OptionalUnitInput'] | null;
      /** @description The unit that is looked at. It matters if it is hidden. */
      target?: components['schemas']['Ww2OptionalUnitInput'] | null;
    };
    /** @description A unit in a fieldwork, or in none. */
    Ww2OptionalSituationInput: {
      /** @description The unit. */
      unit: components['schemas']['Ww2OptionalUnitInput'];
      /**
       * @description What the unit is in.
       * @default NONE
       */
      shelter?: components['schemas']['Ww2OptionalShelter'] | null;
    };
    /** @description Wounds a hidden unit on which a template has scattered. */
    Ww2OptionalStrayTemplateInput: {
      /** @description The unit. */
      unit: components['schemas']['Ww2OptionalUnitInput'];
      /**
       * Format: int32
       * @description How many of its models the template covers. Accepts a whole number from 1 to 50.
       */
      modelsHit: number;
      /**
       * Format: int32
       * @description The D6 roll on which the weapon wounds it. Accepts a whole number from 1 to 6.
       */
      woundOn: number;
    };
    /**
     * @description Something that takes up a unit's turn.
     *
     *     - `DISMOUNTING`: Getting off its horses.
     *     - `WORKING`: Clearing or building a defence.
     *     - `BRIDGING`: Laying or lifting a vehicle bridge.
     *     - `CROSSING`: Climbing across a trench.
     *     - `EVADING`: Moving out from under fire, as a Recon unit may.
     *     - `DISRUPTING`: Riding through infantry, in place of fighting them.
     * @enum {string}
     */
    Ww2OptionalTask: 'DISMOUNTING' | 'WORKING' | 'BRIDGING' | 'CROSSING' | 'EVADING' | 'DISRUPTING';
    /** @description Gives the Games Workshop templates that stand in for one of the core game's. */
    Ww2OptionalTemplateInput: {
      /** @description The core game's template. */
      size: components['schemas']['Ww2OptionalTemplateSize'];
      /** @description For a flame template: the weapon's range. Accepts a length from 0 to 10000. */
      range?: number | null;
      /**
       * @description An h-class weapon has hit mounted cavalry.
       * @default false
       */
      atCavalry?: boolean | null;
    };
    /**
     * @description A Games Workshop template.
     *
     *     - `SMALL`: The small round template.
     *     - `LARGE`: The large round template.
     *     - `FLAME`: The flame template.
     * @enum {string}
     */
    Ww2OptionalTemplateShape: 'SMALL' | 'LARGE' | 'FLAME';
    /**
     * @description One of the core game's templates.
     *
     *     - `TWO_BY_TWO`: 2x2.
     *     - `THREE_BY_THREE`: 3x3.
     *     - `FOUR_BY_FOUR`: 4x4.
     *     - `TWO_BY_FOUR`: 2x4.
     *     - `FLAME`: 2x2 flame.
     * @enum {string}
     */
    Ww2OptionalTemplateSize: 'TWO_BY_TWO' | 'THREE_BY_THREE' | 'FOUR_BY_FOUR' | 'TWO_BY_FOUR' | 'FLAME';
    /** @description Templates to lay, all touching. */
    Ww2OptionalTemplates: {
      /** @description Which template. */
      shape: components['schemas']['Ww2OptionalTemplateShape'];
      /**
       * Format: int32
       * @description How many of it.
       */
      count: number;
    };
    /** @description A squad, squadron, vehicle or independent soldier under the WW2 Optional Rules. */
    Ww2OptionalUnit: {
      /** @description The caller's own id for the unit. It comes back unchanged. */
      id: string | null;
      /** @description The caller's own name for the unit. It comes back unchanged. */
      name: string | null;
      /** @description Its special rules, as keywords. */
      rules: string[];
      /** @description What sort of unit it is. */
      type: components['schemas']['Ww2OptionalUnitType'];
      /**
       * Format: int32
       * @description Models still in the unit; 0 once it is destroyed.
       */
      models: number;
      /**
       * Format: int32
       * @description Models that it began the game with. Needed of cavalry for the priority roll.
       */
      startingModels: number | null;
      /**
       * Format: int32
       * @description Of each model.
       */
      wounds: number;
      /** @description For each wounded model still standing, the wounds lost. */
      woundsLost: number[];
      /**
       * Format: int32
       * @description Each model's attacks in a melee, before any optional rule.
       */
      attacks: number;
      /**
       * Format: int32
       * @description The D6 roll on which it wounds anything but a vehicle in a melee, unless the attack gives one.
       */
      woundOn: number | null;
      /**
       * Format: int32
       * @description The D6 roll of its special save against shooting, unless the attack gives one.
       */
      saveOn: number | null;
      /**
       * Format: int32
       * @description The figure against which it tests its courage. Needed for `courageTest`.
       */
      courage: number | null;
      /** @description From the core game; not needed where an optional rule sets it. */
      move: number | null;
      /** @description Its move along a road, from the core game; not needed for cavalry. */
      roadMove: number | null;
      /** @description Its move in difficult ground, from the core game; not needed for cavalry. */
      roughMove: number | null;
      /** @description Its charge range, from the core game; not needed for cavalry. */
      chargeMove: number | null;
      /** @description The weapons that it carries. */
      weapons: components['schemas']['Ww2OptionalWeapon'][];
      /** @description It has moved this turn. */
      moved: boolean;
      /** @description It has shot this turn. */
      shot: boolean;
      /** @description The weapons that it has fired this turn, by name. The others may still fire. */
      fired: string[] | null;
      /** @description The last weapon in `fired` has had only its `FIRST_SHOT`, and may fire the `REST`. */
      volleyBegun: boolean | null;
      /** @description The moves that its last ruling ordered or allowed. Leave them out once they are made. */
      movesOwed: components['schemas']['Ww2OptionalOwedMove'][] | null;
      /** @description Cavalry: it has shot this turn with a weapon that riders cannot fire on the move. */
      shotHalted: boolean;
      /** @description What has taken up its turn, if anything. */
      spentOn: components['schemas']['Ww2OptionalTask'] | null;
      /** @description Work that engineers have in hand. Leave it out to give the job up. */
      work: components['schemas']['Ww2OptionalWork'] | null;
      /** @description Engineers: their own vehicle is within 6 inches. */
      nearVehicle: boolean;
      /**
       * Format: int32
       * @description Turns, this one included, for which a cavalry charge keeps it from fighting.
       */
      disruptedTurns: number;
      /** @description A vehicle: it has tipped into a trench. */
      stuck: boolean;
      /** @description A bridge layer: its bridge is on the ground. */
      bridgeLaid: boolean;
      /** @description An amphibious vehicle: whether it is in the water. A landing craft always is. */
      afloat: boolean | null;
      /** @description A horse caisson: whether its load is mounted up. */
      cargoMounted: boolean | null;
    };
    /** @description One unit. */
    Ww2OptionalUnitActionInput: {
      /** @description The unit. */
      unit: components['schemas']['Ww2OptionalUnitInput'];
    };
    /** @description A squad, squadron, vehicle or independent soldier under the WW2 Optional Rules. */
    Ww2OptionalUnitInput: {
      /** @description The caller's own id for the unit. It comes back unchanged. */
      id?: string | null;
      /** @description The caller's own name for the unit. It comes back unchanged. */
      name?: string | null;
      /** @description Its special rules, as keywords. Accepts a list of up to 64. */
      rules?: string[] | null;
      /**
       * @description What sort of unit it is.
       * @default INFANTRY
       */
      type?: components['schemas']['Ww2OptionalUnitType'] | null;
      /**
       * Format: int32
       * @description Models still in the unit; 0 once it is destroyed. Accepts a whole number from 0 to 50.
       */
      models: number;
      /**
       * Format: int32
       * @description Models that it began the game with. Needed of cavalry for the priority roll. Accepts a whole number from 1 to 50.
       */
      startingModels?: number | null;
      /**
       * Format: int32
       * @description Of each model. Accepts a whole number from 1 to 20.
       * @default 1
       */
      wounds?: number | null;
      /** @description For each wounded model still standing, the wounds lost. Accepts a list of up to 50, each a whole number from 1 to 19. */
      woundsLost?: number[] | null;
      /**
       * Format: int32
       * @description Each model's attacks in a melee, before any optional rule. Accepts a whole number from 1 to 6.
       * @default 1
       */
      attacks?: number | null;
      /**
       * Format: int32
       * @description The D6 roll on which it wounds anything but a vehicle in a melee, unless the attack gives one. Accepts a whole number from 1 to 6.
       */
      woundOn?: number | null;
      /**
       * Format: int32
       * @description The D6 roll of its special save against shooting, unless the attack gives one. Accepts a whole number from 2 to 6.
       */
      saveOn?: number | null;
      /**
       * Format: int32
       * @description The figure against which it tests its courage. Needed for `courageTest`. Accepts a whole number from 1 to 12.
       */
      courage?: number | null;
      /** @description From the core game; not needed where an optional rule sets it. Accepts a length from 0 to 10000. */
      move?: number | null;
      /** @description Its move along a road, from the core game; not needed for cavalry. Accepts a length from 0 to 10000. */
      roadMove?: number | null;
      /** @description Its move in difficult ground, from the core game; not needed for cavalry. Accepts a length from 0 to 10000. */
      roughMove?: number | null;
      /** @description Its charge range, from the core game; not needed for cavalry. Accepts a length from 0 to 10000. */
      chargeMove?: number | null;
      /** @description The weapons that it carries. Accepts a list of up to 12. */
      weapons?: components['schemas']['Ww2OptionalWeaponInput'][] | null;
      /**
       * @description It has moved this turn.
       * @default false
       */
      moved?: boolean | null;
      /**
       * @description It has shot this turn.
       * @default false
       */
      shot?: boolean | null;
      /** @description The weapons that it has fired this turn, by name. The others may still fire. Accepts a list of up to 12. */
      fired?: string[] | null;
      /** @description The last weapon in `fired` has had only its `FIRST_SHOT`, and may fire the `REST`. */
      volleyBegun?: boolean | null;
      /** @description The moves that its last ruling ordered or allowed. Leave them out once they are made. Accepts a list of up to 4. */
      movesOwed?: components['schemas']['Ww2OptionalOwedMoveInput'][] | null;
      /**
       * @description Cavalry: it has shot this turn with a weapon that riders cannot fire on the move.
       * @default false
       */
      shotHalted?: boolean | null;
      /** @description What has taken up its turn, if anything. */
      spentOn?: components['schemas']['Ww2OptionalTask'] | null;
      /** @description Work that engineers have in hand. Leave it out to give the job up. */
      work?: components['schemas']['Ww2OptionalWorkInput'] | null;
      /**
       * @description Engineers: their own vehicle is within 6 inches.
       * @default false
       */
      nearVehicle?: boolean | null;
      /**
       * Format: int32
       * @description Turns, this one included, for which a cavalry charge keeps it from fighting. Accepts a whole number from 0 to 2.
       * @default 0
       */
      disruptedTurns?: number | null;
      /**
       * @description A vehicle: it has tipped into a trench.
       * @default false
       */
      stuck?: boolean | null;
      /**
       * @description A bridge layer: its bridge is on the ground.
       * @default false
       */
      bridgeLaid?: boolean | null;
      /** @description An amphibious vehicle: whether it is in the water. A landing craft always is. */
      afloat?: boolean | null;
      /** @description A horse caisson: whether its load is mounted up. */
      cargoMounted?: boolean | null;
    };
    /**
     * @description What sort of unit it is.
     *
     *     - `INFANTRY`: Soldiers on foot, dismounted cavalry included.
     *     - `CAVALRY`: Mounted soldiers. A horse and its rider are one model.
     *     - `VEHICLE`: A vehicle, a boat or a horse caisson.
     *     - `LIGHT_SUPPORT`: A light support squad, on foot.
     *     - `HEAVY_SUPPORT`: A heavy support section, such as a gun team.
     * @enum {string}
     */
    Ww2OptionalUnitType: 'INFANTRY' | 'CAVALRY' | 'VEHICLE' | 'LIGHT_SUPPORT' | 'HEAVY_SUPPORT';
    /**
     * @description How much of a volley is fired.
     *
     *     - `WHOLE`: Every shot.
     *     - `FIRST_SHOT`: One shot of the first weapon, after which a Recon unit may move.
     *     - `REST`: Every shot but that one.
     * @enum {string}
     */
    Ww2OptionalVolleyPart: 'WHOLE' | 'FIRST_SHOT' | 'REST';
    /** @description A weapon of the core game. A name that is a weapon keyword, such as `Mortar` or `Carbine`, brings that keyword. */
    Ww2OptionalWeapon: {
      /** @description Its name. */
      name: string | null;
      /**
       * Format: int32
       * @description How many the unit has.
       */
      count: number;
      /**
       * Format: int32
       * @description The dice that each rolls to hit.
       */
      shots: number;
      /** @description Its longest range on foot. Needed to fire at a `distance`, except from off the table. */
      range: number | null;
      /**
       * Format: int32
       * @description The D6 roll on which it hits in the open. It serves an attack that gives no `hitOn`.
       */
      hitOn: number | null;
      /**
       * Format: int32
       * @description The D6 roll on which it wounds anything but a vehicle. It serves an attack that gives no `woundOn`.
       */
      woundOn: number | null;
      /** @description Its class and special rules, as keywords. */
      rules: string[];
    };
    /** @description A weapon of the core game. A name that is a weapon keyword, such as `Mortar` or `Carbine`, brings that keyword. */
    Ww2OptionalWeaponInput: {
      /** @description Its name. */
      name?: string | null;
      /**
       * Format: int32
       * @description How many the unit has. Accepts a whole number from 0 to 600.
       */
      count: number;
      /**
       * Format: int32
       * @description The dice that each rolls to hit. Accepts a whole number from 1 to 600.
       * @default 1
       */
      shots?: number | null;
      /** @description Its longest range on foot. Needed to fire at a `distance`, except from off the table. Accepts a length from 0 to 10000. */
      range?: number | null;
      /**
       * Format: int32
       * @description The D6 roll on which it hits in the open. It serves an attack that gives no `hitOn`. Accepts a whole number from 1 to 6.
       */
      hitOn?: number | null;
      /**
       * Format: int32
       * @description The D6 roll on which it wounds anything but a vehicle. It serves an attack that gives no `woundOn`. Accepts a whole number from 1 to 6.
       */
      woundOn?: number | null;
      /** @description Its class and special rules, as keywords. Accepts a list of up to 64. */
      rules?: string[] | null;
    };
    /** @description Engineering work that has been begun. */
    Ww2OptionalWork: {
      /** @description What is being done. */
      job: components['schemas']['Ww2OptionalJob'];
      /**
       * Format: int32
       * @description Turns spent on it so far.
       */
      turnsDone: number;
    };
    /** @description Engineering work that has been begun. */
    Ww2OptionalWorkInput: {
      /** @description What is being done. */
      job: components['schemas']['Ww2OptionalJob'];
      /**
       * Format: int32
       * @description Turns spent on it so far. Accepts a whole number from 1 to 3.
       */
      turnsDone: number;
    };
    /** @description One turn of clearing or building a defence. */
    Ww2OptionalWorksInput: {
      /** @description The unit. */
      unit: components['schemas']['Ww2OptionalUnitInput'];
      /** @description What to work on. Left out, the job in hand. */
      job?: components['schemas']['Ww2OptionalJob'] | null;
    };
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
    GamesAnswer: components['schemas']['Game'][];
    SpecialRulesAnswer: components['schemas']['SpecialRule'][];
    SpecialRuleAnswer: components['schemas']['SpecialRule'];
    CoreRulesAnswer: components['schemas']['Entry'][];
    EntryAnswer: components['schemas']['Entry'];
    SearchAnswer: components['schemas']['Found'][];
    SearchRulesAnswer: components['schemas']['RuleMatch'][];
    ReadKeywordsAnswer: components['schemas']['Keyword'][];
    WeaponsAnswer: components['schemas']['Weapon'][];
    UnitCardsAnswer: components['schemas']['UnitCard'][];
    RulebookAnswer: components['schemas']['Rulebook'];
    ResolveAttackAnswer: components['schemas']['Ruling'];
    ResolveActionAnswer: components['schemas']['Ruling'];
    LegalActionsAnswer: components['schemas']['LegalActions'];
    LegalMovesAnswer: components['schemas']['LegalMoves'];
    CheckMoveAnswer: components['schemas']['MoveVerdict'];
    FindRouteAnswer: components['schemas']['MoveVerdict'];
    LineOfSightAnswer: components['schemas']['LineOfSight'];
    ValidateArmyAnswer: components['schemas']['ArmyVerdict'];
    ImportRosterAnswer: components['schemas']['Roster'];
    MatchupsAnswer: components['schemas']['Matchups'];
    ScenariosAnswer: components['schemas']['Scenario'][];
    ReadyArmiesAnswer: components['schemas']['ReadyArmy'][];
    NewGameAnswer: components['schemas']['Play'];
    PlayAnswer: components['schemas']['Play'];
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
export type AmendInput = components['schemas']['AmendInput'];
export type AnswerInput = components['schemas']['AnswerInput'];
export type Army = components['schemas']['Army'];
export type ArmyInput = components['schemas']['ArmyInput'];
export type ArmyVerdict = components['schemas']['ArmyVerdict'];
export type AttackInput = components['schemas']['AttackInput'];
export type AttackKind = components['schemas']['AttackKind'];
export type Badge = components['schemas']['Badge'];
export type Base = components['schemas']['Base'];
export type BaseMove = components['schemas']['BaseMove'];
export type BaseMoveInput = components['schemas']['BaseMoveInput'];
export type Certainty = components['schemas']['Certainty'];
export type CheckMoveArguments = components['schemas']['CheckMoveArguments'];
export type Choice = components['schemas']['Choice'];
export type ChoiceInput = components['schemas']['ChoiceInput'];
export type Chosen = components['schemas']['Chosen'];
export type ColdWarActionInput = components['schemas']['ColdWarActionInput'];
export type ColdWarArmy = components['schemas']['ColdWarArmy'];
export type ColdWarArmyInput = components['schemas']['ColdWarArmyInput'];
export type ColdWarAttackInput = components['schemas']['ColdWarAttackInput'];
export type ColdWarAttackerInput = components['schemas']['ColdWarAttackerInput'];
export type ColdWarBox = components['schemas']['ColdWarBox'];
export type ColdWarBoxInput = components['schemas']['ColdWarBoxInput'];
export type ColdWarBoxKind = components['schemas']['ColdWarBoxKind'];
export type ColdWarBreakOffInput = components['schemas']['ColdWarBreakOffInput'];
export type ColdWarCounterattackInput = components['schemas']['ColdWarCounterattackInput'];
export type ColdWarCrossCheckInput = components['schemas']['ColdWarCrossCheckInput'];
export type ColdWarDetails = components['schemas']['ColdWarDetails'];
export type ColdWarEntry = components['schemas']['ColdWarEntry'];
export type ColdWarEntryInput = components['schemas']['ColdWarEntryInput'];
export type ColdWarEscapeInput = components['schemas']['ColdWarEscapeInput'];
export type ColdWarFired = components['schemas']['ColdWarFired'];
export type ColdWarFiredInput = components['schemas']['ColdWarFiredInput'];
export type ColdWarFormation = components['schemas']['ColdWarFormation'];
export type ColdWarFormationInput = components['schemas']['ColdWarFormationInput'];
export type ColdWarFormationStandInput = components['schemas']['ColdWarFormationStandInput'];
export type ColdWarLastStandInput = components['schemas']['ColdWarLastStandInput'];
export type ColdWarMatchupsInput = components['schemas']['ColdWarMatchupsInput'];
export type ColdWarMinefieldInput = components['schemas']['ColdWarMinefieldInput'];
export type ColdWarMountInput = components['schemas']['ColdWarMountInput'];
export type ColdWarOrder = components['schemas']['ColdWarOrder'];
export type ColdWarOwedMove = components['schemas']['ColdWarOwedMove'];
export type ColdWarPositionInput = components['schemas']['ColdWarPositionInput'];
export type ColdWarSight = components['schemas']['ColdWarSight'];
export type ColdWarSightInput = components['schemas']['ColdWarSightInput'];
export type ColdWarSituationInput = components['schemas']['ColdWarSituationInput'];
export type ColdWarSmokeBombardmentInput = components['schemas']['ColdWarSmokeBombardmentInput'];
export type ColdWarSpecialFireInput = components['schemas']['ColdWarSpecialFireInput'];
export type ColdWarSpeeds = components['schemas']['ColdWarSpeeds'];
export type ColdWarSpeedsInput = components['schemas']['ColdWarSpeedsInput'];
export type ColdWarTeamType = components['schemas']['ColdWarTeamType'];
export type ColdWarTeamTypeInput = components['schemas']['ColdWarTeamTypeInput'];
export type ColdWarTransportInput = components['schemas']['ColdWarTransportInput'];
export type ColdWarTurnRollInput = components['schemas']['ColdWarTurnRollInput'];
export type ColdWarUnit = components['schemas']['ColdWarUnit'];
export type ColdWarUnitActionInput = components['schemas']['ColdWarUnitActionInput'];
export type ColdWarUnitInput = components['schemas']['ColdWarUnitInput'];
export type ColdWarUnitType = components['schemas']['ColdWarUnitType'];
export type ColdWarWeapon = components['schemas']['ColdWarWeapon'];
export type ColdWarWeaponInput = components['schemas']['ColdWarWeaponInput'];
export type ConditionInput = components['schemas']['ConditionInput'];
export type Convention = components['schemas']['Convention'];
export type ConventionInput = components['schemas']['ConventionInput'];
export type CoreRulesArguments = components['schemas']['CoreRulesArguments'];
export type Crossing = components['schemas']['Crossing'];
export type CruxEuropaAbilityInput = components['schemas']['CruxEuropaAbilityInput'];
export type CruxEuropaActionInput = components['schemas']['CruxEuropaActionInput'];
export type CruxEuropaAllyInput = components['schemas']['CruxEuropaAllyInput'];
export type CruxEuropaAreaSpell = components['schemas']['CruxEuropaAreaSpell'];
export type CruxEuropaAreaSpellInput = components['schemas']['CruxEuropaAreaSpellInput'];
export type CruxEuropaArmyInput = components['schemas']['CruxEuropaArmyInput'];
export type CruxEuropaAttackInput = components['schemas']['CruxEuropaAttackInput'];
export type CruxEuropaAttackerInput = components['schemas']['CruxEuropaAttackerInput'];
export type CruxEuropaBlockInput = components['schemas']['CruxEuropaBlockInput'];
export type CruxEuropaCacheInput = components['schemas']['CruxEuropaCacheInput'];
export type CruxEuropaCachePickInput = components['schemas']['CruxEuropaCachePickInput'];
export type CruxEuropaCollapseInput = components['schemas']['CruxEuropaCollapseInput'];
export type CruxEuropaCover = components['schemas']['CruxEuropaCover'];
export type CruxEuropaDemolitionInput = components['schemas']['CruxEuropaDemolitionInput'];
export type CruxEuropaDetails = components['schemas']['CruxEuropaDetails'];
export type CruxEuropaDetectInput = components['schemas']['CruxEuropaDetectInput'];
export type CruxEuropaDrainInput = components['schemas']['CruxEuropaDrainInput'];
export type CruxEuropaEmptyHexInput = components['schemas']['CruxEuropaEmptyHexInput'];
export type CruxEuropaEntryInput = components['schemas']['CruxEuropaEntryInput'];
export type CruxEuropaFlankInput = components['schemas']['CruxEuropaFlankInput'];
export type CruxEuropaFortification = components['schemas']['CruxEuropaFortification'];
export type CruxEuropaFortificationAfter = components['schemas']['CruxEuropaFortificationAfter'];
export type CruxEuropaFortificationInput = components['schemas']['CruxEuropaFortificationInput'];
export type CruxEuropaFortifyInput = components['schemas']['CruxEuropaFortifyInput'];
export type CruxEuropaHealInput = components['schemas']['CruxEuropaHealInput'];
export type CruxEuropaHideInput = components['schemas']['CruxEuropaHideInput'];
export type CruxEuropaImproviseInput = components['schemas']['CruxEuropaImproviseInput'];
export type CruxEuropaMarker = components['schemas']['CruxEuropaMarker'];
export type CruxEuropaMarkerKind = components['schemas']['CruxEuropaMarkerKind'];
export type CruxEuropaMatchupsInput = components['schemas']['CruxEuropaMatchupsInput'];
export type CruxEuropaMember = components['schemas']['CruxEuropaMember'];
export type CruxEuropaMemberInput = components['schemas']['CruxEuropaMemberInput'];
export type CruxEuropaMendInput = components['schemas']['CruxEuropaMendInput'];
export type CruxEuropaMineInput = components['schemas']['CruxEuropaMineInput'];
export type CruxEuropaOtherTargetInput = components['schemas']['CruxEuropaOtherTargetInput'];
export type CruxEuropaOwedMove = components['schemas']['CruxEuropaOwedMove'];
export type CruxEuropaPositionInput = components['schemas']['CruxEuropaPositionInput'];
export type CruxEuropaPreloadInput = components['schemas']['CruxEuropaPreloadInput'];
export type CruxEuropaReachInput = components['schemas']['CruxEuropaReachInput'];
export type CruxEuropaRedlineInput = components['schemas']['CruxEuropaRedlineInput'];
export type CruxEuropaReloadInput = components['schemas']['CruxEuropaReloadInput'];
export type CruxEuropaRepairInput = components['schemas']['CruxEuropaRepairInput'];
export type CruxEuropaResupplyInput = components['schemas']['CruxEuropaResupplyInput'];
export type CruxEuropaRole = components['schemas']['CruxEuropaRole'];
export type CruxEuropaSight = components['schemas']['CruxEuropaSight'];
export type CruxEuropaSightInput = components['schemas']['CruxEuropaSightInput'];
export type CruxEuropaSigilInput = components['schemas']['CruxEuropaSigilInput'];
export type CruxEuropaSituationInput = components['schemas']['CruxEuropaSituationInput'];
export type CruxEuropaSpellInput = components['schemas']['CruxEuropaSpellInput'];
export type CruxEuropaSpotInput = components['schemas']['CruxEuropaSpotInput'];
export type CruxEuropaStatus = components['schemas']['CruxEuropaStatus'];
export type CruxEuropaUnit = components['schemas']['CruxEuropaUnit'];
export type CruxEuropaUnitActionInput = components['schemas']['CruxEuropaUnitActionInput'];
export type CruxEuropaUnitInput = components['schemas']['CruxEuropaUnitInput'];
export type CruxEuropaUnitType = components['schemas']['CruxEuropaUnitType'];
export type CruxEuropaWeapon = components['schemas']['CruxEuropaWeapon'];
export type CruxEuropaWeaponInput = components['schemas']['CruxEuropaWeaponInput'];
export type CruxEuropaWearInput = components['schemas']['CruxEuropaWearInput'];
export type Details = components['schemas']['Details'];
export type DiceInput = components['schemas']['DiceInput'];
export type DiceReading = components['schemas']['DiceReading'];
export type EffectInput = components['schemas']['EffectInput'];
export type Entry = components['schemas']['Entry'];
export type EntryArguments = components['schemas']['EntryArguments'];
export type EntryReference = components['schemas']['EntryReference'];
export type Example = components['schemas']['Example'];
export type Facing = components['schemas']['Facing'];
export type FindRouteArguments = components['schemas']['FindRouteArguments'];
export type Fortification = components['schemas']['Fortification'];
export type Found = components['schemas']['Found'];
export type FoundKind = components['schemas']['FoundKind'];
export type FoundReason = components['schemas']['FoundReason'];
export type Game = components['schemas']['Game'];
export type GameId = components['schemas']['GameId'];
export type GamesArguments = components['schemas']['GamesArguments'];
export type Hex = components['schemas']['Hex'];
export type HexBoardInput = components['schemas']['HexBoardInput'];
export type HexInput = components['schemas']['HexInput'];
export type HexPieceInput = components['schemas']['HexPieceInput'];
export type HexSide = components['schemas']['HexSide'];
export type HexTerrainInput = components['schemas']['HexTerrainInput'];
export type HexTerrainKind = components['schemas']['HexTerrainKind'];
export type Highlight = components['schemas']['Highlight'];
export type HighlightField = components['schemas']['HighlightField'];
export type Hook = components['schemas']['Hook'];
export type HookCondition = components['schemas']['HookCondition'];
export type HookRole = components['schemas']['HookRole'];
export type HookValue = components['schemas']['HookValue'];
export type HouseRuleInput = components['schemas']['HouseRuleInput'];
export type ImportRosterArguments = components['schemas']['ImportRosterArguments'];
export type Keyword = components['schemas']['Keyword'];
export type Konflikt47ActionInput = components['schemas']['Konflikt47ActionInput'];
export type Konflikt47Army = components['schemas']['Konflikt47Army'];
export type Konflikt47ArmyInput = components['schemas']['Konflikt47ArmyInput'];
export type Konflikt47Arrival = components['schemas']['Konflikt47Arrival'];
export type Konflikt47ArrivalInput = components['schemas']['Konflikt47ArrivalInput'];
export type Konflikt47AttackInput = components['schemas']['Konflikt47AttackInput'];
export type Konflikt47AttackerInput = components['schemas']['Konflikt47AttackerInput'];
export type Konflikt47BoardInput = components['schemas']['Konflikt47BoardInput'];
export type Konflikt47BombardInput = components['schemas']['Konflikt47BombardInput'];
export type Konflikt47CallInput = components['schemas']['Konflikt47CallInput'];
export type Konflikt47Cover = components['schemas']['Konflikt47Cover'];
export type Konflikt47Details = components['schemas']['Konflikt47Details'];
export type Konflikt47DriftInput = components['schemas']['Konflikt47DriftInput'];
export type Konflikt47EndOfTurnInput = components['schemas']['Konflikt47EndOfTurnInput'];
export type Konflikt47Entry = components['schemas']['Konflikt47Entry'];
export type Konflikt47EntryInput = components['schemas']['Konflikt47EntryInput'];
export type Konflikt47Fighting = components['schemas']['Konflikt47Fighting'];
export type Konflikt47Fubar = components['schemas']['Konflikt47Fubar'];
export type Konflikt47GunWeight = components['schemas']['Konflikt47GunWeight'];
export type Konflikt47LimberInput = components['schemas']['Konflikt47LimberInput'];
export type Konflikt47MatchupsInput = components['schemas']['Konflikt47MatchupsInput'];
export type Konflikt47MinefieldInput = components['schemas']['Konflikt47MinefieldInput'];
export type Konflikt47Mines = components['schemas']['Konflikt47Mines'];
export type Konflikt47Order = components['schemas']['Konflikt47Order'];
export type Konflikt47OrderTestInput = components['schemas']['Konflikt47OrderTestInput'];
export type Konflikt47OwedMove = components['schemas']['Konflikt47OwedMove'];
export type Konflikt47Platoon = components['schemas']['Konflikt47Platoon'];
export type Konflikt47PlatoonInput = components['schemas']['Konflikt47PlatoonInput'];
export type Konflikt47PlatoonKind = components['schemas']['Konflikt47PlatoonKind'];
export type Konflikt47PositionInput = components['schemas']['Konflikt47PositionInput'];
export type Konflikt47Quality = components['schemas']['Konflikt47Quality'];
export type Konflikt47RangedIn = components['schemas']['Konflikt47RangedIn'];
export type Konflikt47RangedInInput = components['schemas']['Konflikt47RangedInInput'];
export type Konflikt47Reaction = components['schemas']['Konflikt47Reaction'];
export type Konflikt47ReactionInput = components['schemas']['Konflikt47ReactionInput'];
export type Konflikt47Round = components['schemas']['Konflikt47Round'];
export type Konflikt47Sight = components['schemas']['Konflikt47Sight'];
export type Konflikt47SightInput = components['schemas']['Konflikt47SightInput'];
export type Konflikt47SituationInput = components['schemas']['Konflikt47SituationInput'];
export type Konflikt47Slot = components['schemas']['Konflikt47Slot'];
export type Konflikt47SmokeInput = components['schemas']['Konflikt47SmokeInput'];
export type Konflikt47Support = components['schemas']['Konflikt47Support'];
export type Konflikt47TestInput = components['schemas']['Konflikt47TestInput'];
export type Konflikt47Threat = components['schemas']['Konflikt47Threat'];
export type Konflikt47Unit = components['schemas']['Konflikt47Unit'];
export type Konflikt47UnitActionInput = components['schemas']['Konflikt47UnitActionInput'];
export type Konflikt47UnitInput = components['schemas']['Konflikt47UnitInput'];
export type Konflikt47UnitType = components['schemas']['Konflikt47UnitType'];
export type Konflikt47UnlimberInput = components['schemas']['Konflikt47UnlimberInput'];
export type Konflikt47Weapon = components['schemas']['Konflikt47Weapon'];
export type Konflikt47WeaponInput = components['schemas']['Konflikt47WeaponInput'];
export type LegalActions = components['schemas']['LegalActions'];
export type LegalActionsArguments = components['schemas']['LegalActionsArguments'];
export type LegalMoves = components['schemas']['LegalMoves'];
export type LegalMovesArguments = components['schemas']['LegalMovesArguments'];
export type LengthUnit = components['schemas']['LengthUnit'];
export type LineOfSight = components['schemas']['LineOfSight'];
export type LineOfSightArguments = components['schemas']['LineOfSightArguments'];
export type MatchReason = components['schemas']['MatchReason'];
export type Matchup = components['schemas']['Matchup'];
export type MatchupError = components['schemas']['MatchupError'];
export type Matchups = components['schemas']['Matchups'];
export type MatchupsArguments = components['schemas']['MatchupsArguments'];
export type MatchupsInput = components['schemas']['MatchupsInput'];
export type Mean = components['schemas']['Mean'];
export type Measure = components['schemas']['Measure'];
export type Measured = components['schemas']['Measured'];
export type Modifier = components['schemas']['Modifier'];
export type ModifierInput = components['schemas']['ModifierInput'];
export type MoveAfter = components['schemas']['MoveAfter'];
export type MoveDirection = components['schemas']['MoveDirection'];
export type MoveInput = components['schemas']['MoveInput'];
export type MoveKind = components['schemas']['MoveKind'];
export type MoveOption = components['schemas']['MoveOption'];
export type MoveTest = components['schemas']['MoveTest'];
export type MoveVerdict = components['schemas']['MoveVerdict'];
export type NewGameArguments = components['schemas']['NewGameArguments'];
export type Notice = components['schemas']['Notice'];
export type Objection = components['schemas']['Objection'];
export type Odds = components['schemas']['Odds'];
export type OptionsInput = components['schemas']['OptionsInput'];
export type Outcome = components['schemas']['Outcome'];
export type PieceInput = components['schemas']['PieceInput'];
export type PieceReference = components['schemas']['PieceReference'];
export type PieceType = components['schemas']['PieceType'];
export type PlacementInput = components['schemas']['PlacementInput'];
export type Play = components['schemas']['Play'];
export type PlayArguments = components['schemas']['PlayArguments'];
export type PlayBoard = components['schemas']['PlayBoard'];
export type PlayEvent = components['schemas']['PlayEvent'];
export type PlayHexTerrain = components['schemas']['PlayHexTerrain'];
export type PlayMarker = components['schemas']['PlayMarker'];
export type PlayTable = components['schemas']['PlayTable'];
export type PlayTerrain = components['schemas']['PlayTerrain'];
export type PlayerInput = components['schemas']['PlayerInput'];
export type PlayerUnitInput = components['schemas']['PlayerUnitInput'];
export type Point = components['schemas']['Point'];
export type PointInput = components['schemas']['PointInput'];
export type PositionInput = components['schemas']['PositionInput'];
export type PrintedColdWarFired = components['schemas']['PrintedColdWarFired'];
export type PrintedColdWarSpeeds = components['schemas']['PrintedColdWarSpeeds'];
export type PrintedColdWarTeamType = components['schemas']['PrintedColdWarTeamType'];
export type PrintedColdWarUnit = components['schemas']['PrintedColdWarUnit'];
export type PrintedColdWarWeapon = components['schemas']['PrintedColdWarWeapon'];
export type PrintedCruxEuropaMember = components['schemas']['PrintedCruxEuropaMember'];
export type PrintedCruxEuropaUnit = components['schemas']['PrintedCruxEuropaUnit'];
export type PrintedCruxEuropaWeapon = components['schemas']['PrintedCruxEuropaWeapon'];
export type PrintedKonflikt47RangedIn = components['schemas']['PrintedKonflikt47RangedIn'];
export type PrintedKonflikt47Unit = components['schemas']['PrintedKonflikt47Unit'];
export type PrintedKonflikt47Weapon = components['schemas']['PrintedKonflikt47Weapon'];
export type PrintedSynaptikTacticsBands = components['schemas']['PrintedSynaptikTacticsBands'];
export type PrintedSynaptikTacticsPaint = components['schemas']['PrintedSynaptikTacticsPaint'];
export type PrintedSynaptikTacticsSave = components['schemas']['PrintedSynaptikTacticsSave'];
export type PrintedSynaptikTacticsUnit = components['schemas']['PrintedSynaptikTacticsUnit'];
export type PrintedSynaptikTacticsWeapon = components['schemas']['PrintedSynaptikTacticsWeapon'];
export type PrintedUnit = components['schemas']['PrintedUnit'];
export type PrintedWw2OptionalOwedMove = components['schemas']['PrintedWw2OptionalOwedMove'];
export type PrintedWw2OptionalUnit = components['schemas']['PrintedWw2OptionalUnit'];
export type PrintedWw2OptionalWeapon = components['schemas']['PrintedWw2OptionalWeapon'];
export type PrintedWw2OptionalWork = components['schemas']['PrintedWw2OptionalWork'];
export type Progress = components['schemas']['Progress'];
export type Prompt = components['schemas']['Prompt'];
export type PromptKind = components['schemas']['PromptKind'];
export type PromptOption = components['schemas']['PromptOption'];
export type ReachableHex = components['schemas']['ReachableHex'];
export type ReadKeywordsArguments = components['schemas']['ReadKeywordsArguments'];
export type ReadyArmiesArguments = components['schemas']['ReadyArmiesArguments'];
export type ReadyArmy = components['schemas']['ReadyArmy'];
export type ReadyUnit = components['schemas']['ReadyUnit'];
export type Region = components['schemas']['Region'];
export type ResolveActionArguments = components['schemas']['ResolveActionArguments'];
export type ResolveAttackArguments = components['schemas']['ResolveAttackArguments'];
export type Result = components['schemas']['Result'];
export type Roll = components['schemas']['Roll'];
export type RollInput = components['schemas']['RollInput'];
export type Roster = components['schemas']['Roster'];
export type RosterEntry = components['schemas']['RosterEntry'];
export type RosterFileInput = components['schemas']['RosterFileInput'];
export type RosterForce = components['schemas']['RosterForce'];
export type RosterPart = components['schemas']['RosterPart'];
export type RosterRuleText = components['schemas']['RosterRuleText'];
export type RuleMatch = components['schemas']['RuleMatch'];
export type RulePlace = components['schemas']['RulePlace'];
export type RuleReference = components['schemas']['RuleReference'];
export type RuleSource = components['schemas']['RuleSource'];
export type RuleValue = components['schemas']['RuleValue'];
export type RuleValueKind = components['schemas']['RuleValueKind'];
export type Rulebook = components['schemas']['Rulebook'];
export type RulebookArguments = components['schemas']['RulebookArguments'];
export type Ruling = components['schemas']['Ruling'];
export type Scenario = components['schemas']['Scenario'];
export type ScenariosArguments = components['schemas']['ScenariosArguments'];
export type Score = components['schemas']['Score'];
export type SearchArguments = components['schemas']['SearchArguments'];
export type SearchRulesArguments = components['schemas']['SearchRulesArguments'];
export type SettledAttack = components['schemas']['SettledAttack'];
export type SetupInput = components['schemas']['SetupInput'];
export type Severity = components['schemas']['Severity'];
export type Side = components['schemas']['Side'];
export type SightInput = components['schemas']['SightInput'];
export type SituationInput = components['schemas']['SituationInput'];
export type SpecialRule = components['schemas']['SpecialRule'];
export type SpecialRuleArguments = components['schemas']['SpecialRuleArguments'];
export type SpecialRulesArguments = components['schemas']['SpecialRulesArguments'];
export type Step = components['schemas']['Step'];
export type SynaptikTacticsActionInput = components['schemas']['SynaptikTacticsActionInput'];
export type SynaptikTacticsActivateInput = components['schemas']['SynaptikTacticsActivateInput'];
export type SynaptikTacticsArmyInput = components['schemas']['SynaptikTacticsArmyInput'];
export type SynaptikTacticsAttackInput = components['schemas']['SynaptikTacticsAttackInput'];
export type SynaptikTacticsAttackerInput = components['schemas']['SynaptikTacticsAttackerInput'];
export type SynaptikTacticsBand = components['schemas']['SynaptikTacticsBand'];
export type SynaptikTacticsBands = components['schemas']['SynaptikTacticsBands'];
export type SynaptikTacticsBandsInput = components['schemas']['SynaptikTacticsBandsInput'];
export type SynaptikTacticsCommandInput = components['schemas']['SynaptikTacticsCommandInput'];
export type SynaptikTacticsDetails = components['schemas']['SynaptikTacticsDetails'];
export type SynaptikTacticsDisgorgeInput = components['schemas']['SynaptikTacticsDisgorgeInput'];
export type SynaptikTacticsEntryInput = components['schemas']['SynaptikTacticsEntryInput'];
export type SynaptikTacticsFiringLineInput = components['schemas']['SynaptikTacticsFiringLineInput'];
export type SynaptikTacticsLoadInput = components['schemas']['SynaptikTacticsLoadInput'];
export type SynaptikTacticsMatchupsInput = components['schemas']['SynaptikTacticsMatchupsInput'];
export type SynaptikTacticsOrder = components['schemas']['SynaptikTacticsOrder'];
export type SynaptikTacticsPaint = components['schemas']['SynaptikTacticsPaint'];
export type SynaptikTacticsPaintInput = components['schemas']['SynaptikTacticsPaintInput'];
export type SynaptikTacticsPositionInput = components['schemas']['SynaptikTacticsPositionInput'];
export type SynaptikTacticsRecipientInput = components['schemas']['SynaptikTacticsRecipientInput'];
export type SynaptikTacticsRemains = components['schemas']['SynaptikTacticsRemains'];
export type SynaptikTacticsRole = components['schemas']['SynaptikTacticsRole'];
export type SynaptikTacticsSave = components['schemas']['SynaptikTacticsSave'];
export type SynaptikTacticsSaveInput = components['schemas']['SynaptikTacticsSaveInput'];
export type SynaptikTacticsSight = components['schemas']['SynaptikTacticsSight'];
export type SynaptikTacticsSightInput = components['schemas']['SynaptikTacticsSightInput'];
export type SynaptikTacticsSituationInput = components['schemas']['SynaptikTacticsSituationInput'];
export type SynaptikTacticsSpent = components['schemas']['SynaptikTacticsSpent'];
export type SynaptikTacticsUnit = components['schemas']['SynaptikTacticsUnit'];
export type SynaptikTacticsUnitActionInput = components['schemas']['SynaptikTacticsUnitActionInput'];
export type SynaptikTacticsUnitInput = components['schemas']['SynaptikTacticsUnitInput'];
export type SynaptikTacticsWeapon = components['schemas']['SynaptikTacticsWeapon'];
export type SynaptikTacticsWeaponInput = components['schemas']['SynaptikTacticsWeaponInput'];
export type SynaptikTacticsWeaponUse = components['schemas']['SynaptikTacticsWeaponUse'];
export type SynaptikTacticsWreck = components['schemas']['SynaptikTacticsWreck'];
export type SynaptikTacticsWreckInput = components['schemas']['SynaptikTacticsWreckInput'];
export type TableInput = components['schemas']['TableInput'];
export type TerrainCover = components['schemas']['TerrainCover'];
export type TerrainInput = components['schemas']['TerrainInput'];
export type TerrainKind = components['schemas']['TerrainKind'];
export type Unit = components['schemas']['Unit'];
export type UnitAfter = components['schemas']['UnitAfter'];
export type UnitCard = components['schemas']['UnitCard'];
export type UnitCardsArguments = components['schemas']['UnitCardsArguments'];
export type UnitInPlay = components['schemas']['UnitInPlay'];
export type UnitInput = components['schemas']['UnitInput'];
export type ValidateArmyArguments = components['schemas']['ValidateArmyArguments'];
export type Weapon = components['schemas']['Weapon'];
export type WeaponsArguments = components['schemas']['WeaponsArguments'];
export type Whereabouts = components['schemas']['Whereabouts'];
export type Winner = components['schemas']['Winner'];
export type Ww2OptionalActionInput = components['schemas']['Ww2OptionalActionInput'];
export type Ww2OptionalAfloatInput = components['schemas']['Ww2OptionalAfloatInput'];
export type Ww2OptionalArmyInput = components['schemas']['Ww2OptionalArmyInput'];
export type Ww2OptionalAttackInput = components['schemas']['Ww2OptionalAttackInput'];
export type Ww2OptionalAttackerInput = components['schemas']['Ww2OptionalAttackerInput'];
export type Ww2OptionalBridgeSiteInput = components['schemas']['Ww2OptionalBridgeSiteInput'];
export type Ww2OptionalBridgingInput = components['schemas']['Ww2OptionalBridgingInput'];
export type Ww2OptionalCaissonPart = components['schemas']['Ww2OptionalCaissonPart'];
export type Ww2OptionalCaughtInput = components['schemas']['Ww2OptionalCaughtInput'];
export type Ww2OptionalCrossingInput = components['schemas']['Ww2OptionalCrossingInput'];
export type Ww2OptionalDetails = components['schemas']['Ww2OptionalDetails'];
export type Ww2OptionalDetonationInput = components['schemas']['Ww2OptionalDetonationInput'];
export type Ww2OptionalDisruptionInput = components['schemas']['Ww2OptionalDisruptionInput'];
export type Ww2OptionalEntryInput = components['schemas']['Ww2OptionalEntryInput'];
export type Ww2OptionalFieldworkFireInput = components['schemas']['Ww2OptionalFieldworkFireInput'];
export type Ww2OptionalGap = components['schemas']['Ww2OptionalGap'];
export type Ww2OptionalJob = components['schemas']['Ww2OptionalJob'];
export type Ww2OptionalMatchupsInput = components['schemas']['Ww2OptionalMatchupsInput'];
export type Ww2OptionalOwedKind = components['schemas']['Ww2OptionalOwedKind'];
export type Ww2OptionalOwedMove = components['schemas']['Ww2OptionalOwedMove'];
export type Ww2OptionalOwedMoveInput = components['schemas']['Ww2OptionalOwedMoveInput'];
export type Ww2OptionalPairInput = components['schemas']['Ww2OptionalPairInput'];
export type Ww2OptionalPositionInput = components['schemas']['Ww2OptionalPositionInput'];
export type Ww2OptionalPriorityInput = components['schemas']['Ww2OptionalPriorityInput'];
export type Ww2OptionalRevealInput = components['schemas']['Ww2OptionalRevealInput'];
export type Ww2OptionalRole = components['schemas']['Ww2OptionalRole'];
export type Ww2OptionalShelter = components['schemas']['Ww2OptionalShelter'];
export type Ww2OptionalSight = components['schemas']['Ww2OptionalSight'];
export type Ww2OptionalSightInput = components['schemas']['Ww2OptionalSightInput'];
export type Ww2OptionalSituationInput = components['schemas']['Ww2OptionalSituationInput'];
export type Ww2OptionalStrayTemplateInput = components['schemas']['Ww2OptionalStrayTemplateInput'];
export type Ww2OptionalTask = components['schemas']['Ww2OptionalTask'];
export type Ww2OptionalTemplateInput = components['schemas']['Ww2OptionalTemplateInput'];
export type Ww2OptionalTemplateShape = components['schemas']['Ww2OptionalTemplateShape'];
export type Ww2OptionalTemplateSize = components['schemas']['Ww2OptionalTemplateSize'];
export type Ww2OptionalTemplates = components['schemas']['Ww2OptionalTemplates'];
export type Ww2OptionalUnit = components['schemas']['Ww2OptionalUnit'];
export type Ww2OptionalUnitActionInput = components['schemas']['Ww2OptionalUnitActionInput'];
export type Ww2OptionalUnitInput = components['schemas']['Ww2OptionalUnitInput'];
export type Ww2OptionalUnitType = components['schemas']['Ww2OptionalUnitType'];
export type Ww2OptionalVolleyPart = components['schemas']['Ww2OptionalVolleyPart'];
export type Ww2OptionalWeapon = components['schemas']['Ww2OptionalWeapon'];
export type Ww2OptionalWeaponInput = components['schemas']['Ww2OptionalWeaponInput'];
export type Ww2OptionalWork = components['schemas']['Ww2OptionalWork'];
export type Ww2OptionalWorkInput = components['schemas']['Ww2OptionalWorkInput'];
export type Ww2OptionalWorksInput = components['schemas']['Ww2OptionalWorksInput'];
export type Problem = components['schemas']['Problem'];
export type GamesAnswer = components['schemas']['GamesAnswer'];
export type SpecialRulesAnswer = components['schemas']['SpecialRulesAnswer'];
export type SpecialRuleAnswer = components['schemas']['SpecialRuleAnswer'];
export type CoreRulesAnswer = components['schemas']['CoreRulesAnswer'];
export type EntryAnswer = components['schemas']['EntryAnswer'];
export type SearchAnswer = components['schemas']['SearchAnswer'];
export type SearchRulesAnswer = components['schemas']['SearchRulesAnswer'];
export type ReadKeywordsAnswer = components['schemas']['ReadKeywordsAnswer'];
export type WeaponsAnswer = components['schemas']['WeaponsAnswer'];
export type UnitCardsAnswer = components['schemas']['UnitCardsAnswer'];
export type RulebookAnswer = components['schemas']['RulebookAnswer'];
export type ResolveAttackAnswer = components['schemas']['ResolveAttackAnswer'];
export type ResolveActionAnswer = components['schemas']['ResolveActionAnswer'];
export type LegalActionsAnswer = components['schemas']['LegalActionsAnswer'];
export type LegalMovesAnswer = components['schemas']['LegalMovesAnswer'];
export type CheckMoveAnswer = components['schemas']['CheckMoveAnswer'];
export type FindRouteAnswer = components['schemas']['FindRouteAnswer'];
export type LineOfSightAnswer = components['schemas']['LineOfSightAnswer'];
export type ValidateArmyAnswer = components['schemas']['ValidateArmyAnswer'];
export type ImportRosterAnswer = components['schemas']['ImportRosterAnswer'];
export type MatchupsAnswer = components['schemas']['MatchupsAnswer'];
export type ScenariosAnswer = components['schemas']['ScenariosAnswer'];
export type ReadyArmiesAnswer = components['schemas']['ReadyArmiesAnswer'];
export type NewGameAnswer = components['schemas']['NewGameAnswer'];
export type PlayAnswer = components['schemas']['PlayAnswer'];
