import type { Clarity } from '../../rules';

// What people say. Only an eyewitness gets names of units, and only those within 40 km get sides
// and numbers. A line may add a teller's feelings, but no fact. The words must suit any period.
//
// {us} and {them} are always plural. {where} has its preposition. A capital asks for a capital.

export type Wordings = Partial<Record<Clarity, string[]>>;

export const STORIES = {
  victory: {
    seen: [
      '{Us} attacked {them} {where}, and won the day.',
      '{Us} fell on {them} {where}, and beat them.',
    ],
    told: [
      '{Us} fell on {them} {where} and beat them. I’d put it at {men} on the field, all told.',
      'Keep clear of {place}. {Us} have just thrashed {them} there.',
      '{Them} made a stand {where}, for all the good it did. {Us} had the better of them.',
      'There’s been a battle {where}, and {us} won it. {Them} had no answer to them.',
    ],
  },
  repulse: {
    seen: [
      '{Them} attacked {us} {where}, and were beaten.',
      '{Us} stood their ground {where}, and {them} could not shift them.',
    ],
    told: [
      '{Them} went for {us} {where}, and got a bloody nose for it.',
      '{Us} held firm {where}. {Them} came at them, and wished they hadn’t.',
      'If {them} thought it would be easy {where}, they know better now. {Us} saw to that.',
      'There must have been {men} at each other’s throats {where}. {Them} attacked, and came off worse.',
    ],
  },
  slaughter: {
    seen: ['{Us} wiped out {them} {where}.', '{Them} were cut to pieces {where} by {us}.'],
    told: [
      '{Us} caught {them} {where} and cut them to pieces. I don’t like to speak of it.',
      'It was butchery {where}. {Them} met {us} there, and only stragglers got away.',
      'Don’t go by {place} if you’ve a weak stomach. {Us} made an end of {them} there.',
    ],
  },
  draw: {
    seen: ['{Us} fought {them} {where}, and neither side won.'],
    told: [
      '{Us} and {them} went at it {where}, {men} of them, and for nothing. Neither won.',
      'They’ve been killing each other {where}, {us} and {them}, and nothing’s settled.',
    ],
  },
  surrender: {
    seen: ['{Them} gave themselves up to {us} {where}.'],
    told: [
      '{Them} laid down their arms {where}. They’re prisoners now, and it’s {us} who have them.',
      '{Us} have taken prisoners {where}. {Them} gave up, and I can’t say I blame them.',
      'It’s all over {where}. {Them} surrendered to {us}.',
    ],
    rumoured: [
      'They say some soldiers {where} gave up without striking a blow.',
      'I hear there’s been a surrender {where}. It was {pair}, but which gave in I never learned.',
    ],
    whispered: [
      'Somewhere far to the {direction}, they say, soldiers have thrown down their arms.',
    ],
  },
  /** Any battle, once the details are lost. */
  fighting: {
    rumoured: [
      'They say {pair} have come to blows {where}. Who won depends on who’s telling it.',
      'There’s been a battle {where}, between {pair}, or so I heard. I’d go another way.',
      'Somebody told my cousin there was fighting {where}. {Pair}, he thought.',
      'Word is that {pair} met {where}, and it wasn’t to talk.',
      'Something bad happened {where}. {Pair} were both in it; that’s all I could get out of anyone.',
    ],
    whispered: [
      'There’s fighting a long way off to the {direction}. Don’t ask me whose.',
      'Everyone I met coming from the {direction} talked of a battle. None of them had seen it.',
      'They say men are killing each other far to the {direction}. May it stay there.',
    ],
  },
  slip: {
    seen: ['{Them} slipped away from {us} {where}.'],
    told: [
      '{Them} didn’t wait to be attacked {where}. When {us} came, they were off.',
      '{Us} thought they had {them} cornered {where}, but the birds had flown.',
    ],
  },
  capture: {
    seen: ['{Us} took {town}.', '{Town} fell to {us}.'],
    told: [
      '{Town} has fallen. It’s {us} who give the orders there now.',
      '{Us} have marched into {town}. Mind what you say if you go there.',
      'If you’ve business in {town}, you’ll be doing it with {us}. They’ve taken the place.',
      '{Us} have {town} now. One lot’s much like another, if you ask me.',
    ],
    rumoured: [
      'I hear {town} has new masters. I couldn’t tell you who.',
      'They say {town} has changed hands, though they say all sorts.',
      'Have you people in {town}? Only there’s talk that it’s fallen.',
      'A man on the road swore to me that {town} has been taken. He didn’t stop to say by whom.',
    ],
  },
  abandoned: {
    seen: ['The soldiers who held {town} were gone.'],
    told: [
      'The soldiers who held {town} are gone, and good riddance.',
      'There’s no garrison left in {town}. It’s back in its old hands.',
    ],
  },
  revolt: {
    seen: ['{Town} rose in revolt, {men} under {leader}.'],
    told: [
      '{Town} has risen! {Leader} leads them, and there are {men} if there’s one.',
      'They’d had all they could stand in {town}. One {leader} has {men} of them under arms.',
      'Remember the name {leader}. All {town} is in revolt, and that’s who they follow.',
    ],
    rumoured: [
      'They say {town} has risen. It’ll end in tears.',
      'There’s talk of a revolt in {town}. Ordinary folk, they say, not soldiers.',
      'Keep it to yourself, but I hear the people of {town} have taken up arms.',
    ],
    whispered: [
      'Some town away to the {direction} has risen, they say. I never caught the name.',
      'It’s whispered that common people are in arms, far off to the {direction}.',
    ],
  },
  cameOver: {
    seen: ['The people of {town} made their peace with {us}.'],
    told: ['In {town} they’ve made their peace with {us}. One has to live.'],
    rumoured: ['They say {town} has grown quite fond of its new masters.'],
  },
  wentHome: {
    seen: ['The men who rose at {town} went back to their homes.'],
    told: ['It’s quiet in {town} again. The men who rose have gone back to their work.'],
  },
  mutiny: {
    seen: ['{Us} mutinied {where}.'],
    told: [
      '{Us} have mutinied {where}. I’d not care to be their officers.',
      'Bar your door at night. {Us} {where} have stopped taking orders.',
    ],
    rumoured: [
      'They say some soldiers {where} have turned on their officers.',
      'There’s talk of a mutiny {where}. Whose men, nobody seems to know.',
    ],
  },
  reinforcement: {
    seen: ['{Us} appeared {where}, {men} of them.'],
    told: [
      'More soldiers, as if we needed them. {Us} have turned up {where}, {men} of them.',
      '{Us} are {where}, {men} of them, and all fresh.',
    ],
    rumoured: ['I hear fresh troops have come to {place}. Somebody means business.'],
  },
  volunteers: {
    seen: ['{Us} took on recruits {where}.'],
    told: [
      '{Us} are taking on recruits {where}, and there are fools enough to go.',
      'The young men {where} are going for soldiers with {us}. Who’s to do the work?',
    ],
  },
  pressGang: {
    seen: ['{Us} dragged men off to serve {where}.'],
    told: [
      'If you’ve sons, keep them away from {place}. {Us} are taking men by force.',
      '{Us} have been dragging men off to serve {where}, willing or not.',
    ],
  },
  illTreatment: {
    seen: ['The people of {town} were badly used.'],
    told: ['The people of {town} have been shamefully used. They won’t forget it.'],
  },
  plunder: {
    seen: ['{Us} carried off all the food {where}.'],
    told: [
      '{Us} have been through {place} like locusts. You’ll get nothing to eat there.',
      'Hide what you have. {Us} took every sack and hen {where}.',
      'Bring your own bread if you’re going by {place}. {Us} have had the lot.',
    ],
  },
  hunger: {
    seen: ['{Us} went hungry {where}.'],
    told: [
      '{Us} {where} have nothing left to eat. Hungry soldiers make bad neighbours.',
      'You could name your price for a loaf {where}. {Us} are starving there.',
    ],
  },
  march: {
    seen: ['{Us} arrived {where}.'],
    told: [
      '{Us} have come to {place}. Nobody tells us why.',
      'I saw {us} {where}, fresh off the road. I didn’t stay to count them.',
      'You’ll run into {us} if you go by {place}, unless they’ve moved on again.',
    ],
  },
  defeat: {
    rumoured: [
      'They say it’s all up with {us}. Their war is lost.',
      'You’ll not hear much more of {us}. Beaten for good, people say.',
    ],
  },
  /** The GM's own event, in his own words. */
  deed: {
    told: [
      'Have you heard? {Title}',
      '{Title} It’s all anyone talks about.',
      'You’ll never guess. {Title}',
    ],
    rumoured: [
      'I had this third hand, mind. {Title}',
      '{Title} Or so the story goes.',
      'Believe it or not, as you like. {Title}',
    ],
  },
} satisfies Record<string, Wordings>;

export type Story = keyof typeof STORIES;

/** Added to a story when the party has also heard who got the town in the end. */
export const SEQUELS: Record<'toWinner' | 'toOther' | 'abandoned', Wordings> = {
  toWinner: {
    seen: ['Then {town} fell to the victors.'],
    told: [
      'So {town} has new masters.',
      'The winners have {town} now.',
      'That settled who gets {town}.',
    ],
    rumoured: ['And {town} has changed hands, they say.', 'Some say {town} has fallen since.'],
  },
  toOther: {
    seen: ['Later {us} took {town}.'],
    told: [
      'But the last I heard, {us} had {town}.',
      'For all that, it’s {us} who hold {town} now.',
    ],
    rumoured: ['And {town} has changed hands, they say.', 'Some say {town} has fallen since.'],
  },
  abandoned: {
    seen: ['Later {town} went back to its old masters.'],
    told: ['Now {town} is back in its old hands.'],
  },
};

export const WITNESSES = ['You saw it yourselves', 'Before your own eyes', 'You watched it happen'];
/** Who brings news from close by, and who from far off. */
export const NEIGHBOURS = [
  ...['A carter', 'A miller’s wife', 'A shepherd', 'A midwife', 'A woodcutter', 'A baker’s boy'],
  ...['An old farmer', 'A washerwoman', 'A blacksmith', 'A beekeeper', 'An innkeeper', 'A widow'],
];
export const TRAVELLERS = [
  ...['A pedlar', 'A drover', 'A horse dealer', 'A pilgrim', 'A tinker', 'A salt trader'],
  ...['A fiddler', 'A beggar', 'A wool buyer', 'A knife grinder', 'A courier', 'A healer'],
];
