import type { MonsterKey } from '../../rules/combat/monster.ts';
import type { Localized } from '../../rules/language.ts';

/** Model-written. Apart from the monsters' sheets, so that only the bestiary loads it. */
export const LORE: Readonly<Record<MonsterKey, Localized>> = {
  tadpole: {
    fr: 'Un proverbe dit que la grenouille oublie qu’elle a été têtard. Lui a hâte d’oublier.',
    en: 'A proverb says that the frog forgets it was ever a tadpole. This one can’t wait to forget.',
  },
  frog: {
    fr: 'La rainette du conte désobéissait toujours à sa mère. Depuis, elle pleure quand il pleut.',
    en: 'The green frog of the tale always disobeyed its mother. It has cried in the rain ever since.',
  },
  snake: {
    fr: 'On disait qu’un serpent logé sous le toit veillait sur la fortune du foyer. Celui-ci est sans logis.',
    en: 'A snake under the roof was said to guard the family’s fortune. This one is homeless.',
  },
  mushroom: {
    fr: 'Son nom ne cache rien : 독, c’est le poison, et 버섯, le champignon.',
    en: 'Its name hides nothing: 독 is poison, and 버섯 is mushroom.',
  },
  golem: {
    fr: 'La boue de Boryeong a son festival chaque été. Il n’a jamais été invité.',
    en: 'The mud of Boryeong has a festival every summer. He has never been invited.',
  },
  centipede: {
    fr: 'Un village lui livrait chaque année une jeune fille, jusqu’au jour où un crapaud reconnaissant l’affronta.',
    en: 'A village gave it a girl every year, until a grateful toad stood up to it.',
  },
  boar: {
    fr: 'Rêver d’un cochon annonce la fortune. Croiser celui-ci, beaucoup moins.',
    en: 'To dream of a pig means that money is coming. Meeting this one does not.',
  },
  owl: {
    fr: 'Il entasse tout ce qu’il trouve : d’un ménage qui prospère, on dit qu’il vit comme un hibou.',
    en: 'It hoards all that it finds: a household that quietly grows rich is said to live like an owl.',
  },
  stump: {
    fr: 'On nouait des rubans aux vieux arbres qui gardaient les villages. Elle n’a eu que la hache.',
    en: 'Old trees that guarded a village were hung with ribbons. This one only got the axe.',
  },
  wisp: {
    fr: 'Ces flammes bleues qui dansent les nuits humides trahissent, dit-on, un dokkaebi.',
    en: 'Blue flames that dance on damp nights are said to give a dokkaebi away.',
  },
  broom: {
    fr: 'On lutte toute la nuit contre un inconnu, et à l’aube ce n’est plus qu’un vieux balai.',
    en: 'You wrestle a stranger all night, and at dawn he is only a worn-out broom.',
  },
  dokkaebi: {
    fr: 'Farceur plus que méchant, il aime la lutte et la gelée de sarrasin. Son gourdin fait apparaître de l’or.',
    en: 'More prankster than villain, he loves wrestling and buckwheat jelly. His club conjures gold.',
  },
  magpie: {
    fr: 'Son cri du matin annonce une visite agréable. Elle ne parlait pas de vous.',
    en: 'Its morning call announces a welcome guest. It did not mean you.',
  },
  bear: {
    fr: 'Dans le mythe de Dangun, une ourse devient femme à force d’ail et d’armoise. Lui a préféré le miel.',
    en: 'In the myth of Dangun, a bear lives on garlic and mugwort to become a woman. This one chose honey.',
  },
  jangseung: {
    fr: 'Planté à l’entrée du village, ce poteau grimaçant chasse les mauvais esprits et indique les distances.',
    en: 'This grinning post at the village gate scares off evil spirits and tells travellers how far they have to go.',
  },
  snowman: {
    fr: '눈, la neige, et 사람, la personne. En Corée, deux boules lui suffisent.',
    en: '눈 is snow and 사람 is person. In Korea, two snowballs are all he needs.',
  },
  tiger: {
    fr: '« Donne-moi un gâteau de riz et je ne te mangerai pas. » Il n’a peur que des kakis séchés.',
    en: '“Give me a rice cake and I won’t eat you.” The only thing he fears is a dried persimmon.',
  },
  gumiho: {
    fr: 'Cette renarde à neuf queues prend les traits d’une femme, et rêve de devenir humaine pour de bon.',
    en: 'This nine-tailed fox takes the shape of a woman, and longs to become human for good.',
  },
  crab: {
    fr: '« L’écrevisse prend le parti du crabe », dit le proverbe. Lui n’a besoin de personne.',
    en: '“The crayfish sides with the crab,” says the proverb. This one needs no help.',
  },
  jellyfish: {
    fr: 'On la sert en salade froide, à la moutarde. Elle pique déjà assez comme ça.',
    en: 'It is served cold, with mustard. It stings quite enough without.',
  },
  octopus: {
    fr: 'Son nom s’écrit avec le caractère des lettres, 文 : normal, avec toute cette encre.',
    en: 'Its name is written with the character for writing, 文. It certainly has the ink.',
  },
  turtle: {
    fr: 'Envoyée chercher un foie de lapin pour son roi, elle s’est fait berner par le lapin.',
    en: 'Sent to fetch a rabbit’s liver for the king, it was outwitted by the rabbit.',
  },
  'water-ghost': {
    fr: 'Ce noyé tire les nageurs par les pieds, pour que l’un d’eux prenne sa place.',
    en: 'The ghost of someone drowned, it drags swimmers down so that one may take its place.',
  },
  'dragon-king': {
    fr: 'Il commande aux flots et à la pluie depuis son palais sous la mer. Les pêcheurs lui font encore des offrandes.',
    en: 'He rules the waves and the rain from his palace under the sea. Fishermen still make him offerings.',
  },
  rat: {
    fr: 'Un rat qui mange vos rognures d’ongles peut prendre votre apparence. Seul un chat le démasque.',
    en: 'A rat that eats your nail clippings can take your shape. Only a cat will find it out.',
  },
  cauldron: {
    fr: 'Cette marmite de fonte cuisait le riz de toute la maison, sous l’œil du dieu de la cuisine.',
    en: 'This iron pot cooked the whole household’s rice, under the eye of the kitchen god.',
  },
  mask: {
    fr: 'Sous le masque, les villageois pouvaient se moquer des nobles. Celui-ci n’a plus besoin de danseur.',
    en: 'Behind a mask, villagers could mock the nobles. This one no longer needs a dancer.',
  },
  armour: {
    fr: 'Sous Joseon, on rivetait les plaques à l’intérieur d’un manteau. Personne n’a relevé celle-ci de sa garde.',
    en: 'In Joseon, the plates were riveted inside a coat. Nobody ever told this one that its watch was over.',
  },
  haetae: {
    fr: 'Il distingue le juste de l’injuste et protège du feu. Deux de ses frères gardent le palais Gyeongbok.',
    en: 'It tells right from wrong and wards off fire. Two of its kind guard Gyeongbok Palace.',
  },
  bulgasari: {
    fr: 'Modelé dans des grains de riz, il a mangé une aiguille, puis tout le fer du pays. Son nom veut dire « impossible à tuer ».',
    en: 'Moulded from grains of rice, it ate a needle, then all the iron in the land. Its name means “cannot be killed”.',
  },
  cloud: {
    fr: 'Son nom veut dire « nuage d’encre » : 먹 est le bâton d’encre des calligraphes.',
    en: 'Its name means “ink cloud”: 먹 is the calligrapher’s ink stick.',
  },
  kite: {
    fr: 'À la première pleine lune, on coupait son fil pour qu’il emporte les malheurs. Il les rapporte.',
    en: 'At the year’s first full moon, its string was cut so that it would carry bad luck away. It is bringing it back.',
  },
  'moon-rabbit': {
    fr: 'Regardez bien la pleine lune : il y pile du riz pour en faire des gâteaux.',
    en: 'Look hard at the full moon: there he is, pounding rice for cakes.',
  },
  crow: {
    fr: 'Il habite le soleil, où l’ont représenté les peintres des tombes de Goguryeo.',
    en: 'It lives in the sun, where the painters of the Goguryeo tombs show it.',
  },
  'thunder-drum': {
    fr: 'Sur les peintures bouddhiques, le dieu du tonnerre frappe une ronde de tambours. L’un d’eux s’est échappé.',
    en: 'In Buddhist paintings, the thunder god beats a ring of drums. One of them got away.',
  },
  imugi: {
    fr: 'Ce grand serpent attend mille ans pour devenir dragon. Qu’on le traite de serpent à son envol, et il retombe.',
    en: 'This great serpent waits a thousand years to become a dragon. Call it a snake as it rises, and down it falls.',
  },
};
