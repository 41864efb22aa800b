import { describe, expect, test } from 'vitest';
import { writeCampaign } from '../../../src/files';
import {
  campaignForReferee,
  readResult,
  writeResult,
} from '../../../src/files/campaign/referee-files';
import { takeResultFile } from '../../../src/files/campaign/take-result';
import { engagementOf, execute, isUnderWay } from '../../../src/rules';
import { facing, SIDES } from '../../support/boards';
import { bytes, days, entries, get, open, play, unit } from '../../support/campaigns';

const start = facing(
  { men: 200, afvs: 10, notes: 'A secret' },
  { men: 100 },
  { units: [unit('b', 'blue', [5, 3], { men: 600 }), unit('far', 'red', [0, 0])] },
);
const battle = (rest) => ({ do: 'battle', ...SIDES, ...rest });
const typed = (result, rest) => battle({ system: 'tabletop', result, ...rest });
const terms = { ...SIDES, attack: 1, defence: 1 };
const men = (state) => ['a', 'd'].map((id) => get(state, id)?.men ?? 0);
const LIVES = 100;
const commandForResult = (state, result) => takeResultFile(state, result).command;

describe('applying a result', () => {
  test('a loss is applied whatever its unit’s code is', () => {
    const outcomeFor = (id) =>
      execute(
        play(start, { do: 'edit-unit', unit: 'd', set: { id } }),
        typed({ losses: { [id]: 40 } }, { defenders: [id], hold: true }),
      );
    for (const id of ['constructor', '__proto__'])
      expect(outcomeFor(id).campaign.battles[0].verdicts[0].defender.losses).toEqual([40]);
  });

  test('a typed result costs each unit its own percentage, and all else follows as after the table', () => {
    const result = { losses: { a: 40, b: 20, d: 55 }, defender: 'retreat', hours: 6 };
    // The commander of a dies on 40, and the others live on one more than their losses.
    const after = play(start, typed(result, { attackers: ['a', 'b'], dice: [40, 21, 56, 2] }));
    expect(get(after, 'a')).toMatchObject({
      men: 120,
      afvs: 6,
      commander: { ccr: 2 },
      mutiny: 12 - 1 - 1 + 1,
    });
    expect(get(after, 'b')).toMatchObject({ men: 480, mutiny: 12 });
    expect(get(after, 'd')).toMatchObject({ men: 45, mutiny: 12 - 2 - 1 });
    expect(entries(after, 'withdrew')[0].route).toHaveLength(3);
    expect(entries(after, 'battle-ended')[0].result).toBe('attacker');
  });

  test('the referee says who withdraws, not the morale table, and 100% leaves stragglers', () => {
    const bled = play(start, typed({ losses: { a: 60, d: 10 } }, { dice: [LIVES, LIVES] }));
    expect([entries(bled, 'withdrew'), entries(bled, 'battle-ended')[0].result]).toEqual([
      [],
      'neither',
    ]);
    const wiped = play(start, typed({ losses: { d: 100 } }));
    expect([wiped.stragglers.length, entries(wiped, 'battle-ended')[0].result]).toEqual([
      1,
      'attacker',
    ]);
  });

  test('a result that names a unit that is not in the battle, or is missing, is refused', () => {
    expect(execute(start, typed({ losses: { far: 10 } })).reason).toBe(
      'The result names "far", which is not in this battle.',
    );
    expect(execute(start, battle({ system: 'tabletop' })).reason).toMatch(/needs its "result"/);
  });
});

describe('two referees', () => {
  const twice = play(
    start,
    typed({ losses: { a: 10, d: 50 }, defender: 'flee', hours: 16 }, { hold: true }),
    typed({ losses: { a: 25, d: 20 }, defender: 'fall back', hours: 48 }, { hold: true }),
  );
  const accepted = (accept) => play(twice, battle({ accept, dice: [LIVES, LIVES] }));

  test('nothing counts until one is accepted, and a third is refused', () => {
    expect(men(twice)).toEqual([200, 100]);
    expect(execute(twice, battle({ system: 'corps', hold: true })).reason).toMatch(
      /two results already/,
    );
    expect(play(twice, battle({ drop: 1 })).battles[0].verdicts).toMatchObject([{ hours: 48 }]);
  });

  test('the GM takes either, their mean, or his own figures', () => {
    expect([1, 2, 'mean'].map((choice) => men(accepted(choice)))).toEqual([
      [180, 50],
      [150, 80],
      [164, 65],
    ]);
    expect(entries(accepted('mean'), 'fought')).toMatchObject([
      { hours: 32, defender: { reaction: 'retreat' } },
    ]);
    expect(men(play(twice, typed({ losses: { a: 1 } })))).toEqual([198, 100]);
  });

  test('the results table can be one of them', () => {
    const brief = play(start, { do: 'edit-settings', set: { house: { oneRound: true } } });
    const held = play(brief, battle({ hold: true, column: '1:1', dice: [4] }));
    const direct = play(brief, battle({ column: '1:1', dice: [4, LIVES, LIVES] }));
    const after = play(held, battle({ accept: 1, dice: [LIVES, LIVES] }));
    expect(after.units).toEqual(direct.units);
  });

  test('a board that is being fought on counts as one of the two results', () => {
    const one = play(start, battle({ system: 'corps', rounds: 0 }), typed({}, { hold: true }));
    expect(execute(one, typed({}, { hold: true })).reason).toMatch(
      /the board will give the second/,
    );
    expect(play(one, battle({ system: 'corps', hold: true })).battles[0].verdicts).toHaveLength(2);
    expect(execute(twice, battle({ system: 'corps', rounds: 0 })).reason).toMatch(
      /two results already/,
    );
  });

  test('the mean removes the mean number of elements, first those that both referees did', () => {
    const elements = ['P', 'Q', 'R', 'S', 'T'].map((name) => ({ kind: 'infantry', name }));
    const file = structuredClone(twice);
    const lost = (...places) =>
      places.map((element) => ({ side: 'attacker', unit: 0, element, lost: true, traits: {} }));
    file.units[0].elements = elements;
    [file.battles[0].verdicts[0].scars, file.battles[0].verdicts[1].scars] = [
      lost(0, 1, 3),
      lost(3),
    ];
    expect(
      get(play(open(file), battle({ accept: 'mean' })), 'a').elements.map(({ name }) => name),
    ).toEqual(['Q', 'R', 'T']);
  });

  test('a waiting result follows a unit whose code changes', () => {
    const after = play(
      twice,
      { do: 'edit-unit', unit: 'a', set: { id: 'z' } },
      battle({ attackers: ['z'], accept: 2 }),
    );
    expect(get(after, 'z').men).toBe(150);
  });

  test('a battle goes out without the factions’ aims', () => {
    const aiming = play(start, {
      do: 'edit-faction',
      faction: 'red',
      set: { aim: { goal: 'plunder' } },
    });
    const sent = campaignForReferee(aiming, engagementOf(aiming, terms));
    expect(writeCampaign(sent)).not.toContain('plunder');
  });

  test('a battle goes out as a file with nothing else in it, and its result comes back', () => {
    const paused = play(start, battle({ rounds: 0, defence: 1.2 }));
    const sent = open(campaignForReferee(paused, engagementOf(paused, terms)));
    expect(writeCampaign(sent)).not.toMatch(/A secret|"far"/);
    expect([sent.seed === paused.seed, sent.battles[0].defender.multiplier]).toEqual([false, 1.2]);

    expect(() => readResult(bytes(writeCampaign(sent)))).toThrow(/the battle itself/);

    const fought = play(sent, battle({ system: 'survivability', hold: true }));
    const [verdict] = fought.battles[0].verdicts;
    const result = readResult(bytes(writeResult(fought, engagementOf(fought, terms), verdict)));
    const [back] = play(paused, commandForResult(paused, result)).battles[0].verdicts;
    expect(back).toEqual({ ...verdict, board: null });
    expect(() => commandForResult(play(paused, days(1), battle({ rounds: 0 })), result)).toThrow(
      /battle on 1 July 2000, and today is 2 July/,
    );
    expect(() =>
      commandForResult(
        play(start, battle({ attackers: ['d'], defenders: ['a'], rounds: 0 })),
        result,
      ),
    ).toThrow(/"a" attacked/);
    expect(() => commandForResult(play(paused, days(1)), result)).toThrow(
      /No paused battle has its units \(a, d\)/,
    );
  });

  test('a result that is typed by hand is forgiven its spelling, but not a wrong figure', () => {
    const read = (losses) =>
      readResult(
        bytes(
          `{"Format": "cantonment-result", "version": 1,\n"Losses": ${losses}, "Defender": "Fall Back"}`,
        ),
      );
    expect(read('{"a": "15"}')).toMatchObject({
      losses: { a: 15 },
      attacker: 'fight on',
      defender: 'fall back',
    });
    expect(() => read('{"a": 150}')).toThrow(/Line 2, losses\.a: must be at most 100/);
    expect(() => read('{}, "defnder": "flee"')).toThrow(/^The file has no field "defnder"\./);
  });
});

describe('a result that comes back as a file', () => {
  const elements = ['P', 'Q', 'R', 'S'].map((name) => ({ kind: 'infantry', name }));
  const listed = play(start, { do: 'list-elements', unit: 'a', elements });
  const send = (state, rest) => play(state, battle({ rounds: 0, withReferee: true, ...rest }));
  const out = send(listed);
  const losing = (...places) => ({
    losses: { a: 25 * places.length },
    elements: places.map((element) => ({ unit: 'a', element, lost: true })),
  });
  const left = (state) => get(state, 'a').elements.map(({ name }) => name);

  /** The file that a referee sends back, who was sent the paused battle and found this result. */
  function fileFrom(state, result, sides = SIDES) {
    const engagement = (each) => engagementOf(each, { ...terms, ...sides });
    const sent = open(campaignForReferee(state, engagement(state)));
    expect(sent.battles[0].withReferee).toBe(false);
    const fought = play(sent, typed(result, { ...sides, hold: true }));
    return readResult(
      bytes(writeResult(fought, engagement(fought), fought.battles[0].verdicts[0])),
    );
  }
  const take = (state, file) => play(state, commandForResult(state, file));
  const objections = (state, file) => takeResultFile(state, file).objections;

  test('the elements that he destroyed are lost if it is accepted, and count in the mean', () => {
    const own = play(out, typed(losing(0, 1, 2), { hold: true }));
    const both = take(own, fileFrom(out, losing(2)));
    expect(left(play(both, battle({ accept: 2 })))).toEqual(['P', 'Q', 'S']);
    // The mean of three and one is two, and first goes the one that both removed.
    expect(left(play(both, battle({ accept: 'mean' })))).toEqual(['Q', 'S']);
  });

  test('if he destroyed none, the mean takes half of the GM’s', () => {
    const both = take(play(out, typed(losing(0, 1), { hold: true })), fileFrom(out, losing()));
    expect(left(play(both, battle({ accept: 'mean' })))).toEqual(['Q', 'R', 'S']);
  });

  test('an element that the unit lacks, or one that is named twice, is refused', () => {
    expect(execute(out, typed(losing(4))).reason).toMatch(/element 4 of "a"/);
    expect(execute(out, typed(losing(1, 1))).reason).toMatch(/twice/);
  });

  test('the battle is under way from when it is sent, even if saved, until he answers', () => {
    expect(open(out).battles.map(isUnderWay)).toEqual([true]);
    expect(play(out, typed({}, { hold: true })).battles[0].withReferee).toBe(true);
    expect(take(out, fileFrom(out, losing())).battles[0].withReferee).toBe(false);
    expect(send(out, { withReferee: false }).battles.map(isUnderWay)).toEqual([false]);
  });

  test('one for another line-up says how that differs', () => {
    const sides = { ...SIDES, attackers: ['a', 'b'] };
    const larger = send(listed, sides);
    const OTHER = 'It is the result of another line-up.';
    expect(objections(out, fileFrom(out, losing(0)))).toEqual([]);
    expect(objections(larger, fileFrom(out, losing(0)))).toEqual([
      OTHER,
      'It was fought without b.',
    ]);
    expect(objections(out, fileFrom(larger, losing(0), sides))).toEqual([
      OTHER,
      'It was fought with b too.',
    ]);
    const weaker = play(out, { do: 'edit-unit', unit: 'd', set: { men: 60 } });
    expect(objections(weaker, fileFrom(out, losing(0)))).toEqual([
      OTHER,
      'd had 100 men in it, and has 60 here.',
    ]);
    expect(take(out, fileFrom(larger, losing(0), sides)).battles[0].verdicts).toMatchObject([
      { attacker: { losses: [25] } },
    ]);
  });

  test('the same file again is not a second referee, but another who agrees is', () => {
    const file = fileFrom(out, { ...losing(0), referee: 'Don' });
    const once = take(out, file);
    expect(objections(once, file)).toEqual([
      'This very result is waiting already, as Tabletop (Don).',
    ]);
    expect(objections(once, { ...file, referee: 'Ann' })).toEqual([]);
    expect(() => take(play(once, battle({ accept: 1 })), file)).toThrow(/decided already/);
  });

  test('a file from the first release is read, and checked as far as it can be', () => {
    const file = readResult(
      bytes(`{"format": "cantonment-result", "version": 1, "battle": "Battle at hex 0704",
        "date": "2000-07-01", "attackers": ["a"], "system": "corps", "referee": "", "hours": 8,
        "losses": {"a": 10, "d": 30}, "attacker": "fight on", "defender": "retreat"}`),
    );
    expect(objections(out, file)).toEqual([]);
    expect(men(play(take(out, file), battle({ accept: 1 })))).toEqual([180, 70]);
    expect(objections(send(listed, { attackers: ['a', 'b'] }), file)).toContain(
      'It was fought without b.',
    );
  });
});
