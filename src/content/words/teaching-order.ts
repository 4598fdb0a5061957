import type { DeckEntry } from './deck.ts';
import { achesAndAttitudes } from './decks/aches-and-attitudes.ts';
import { adjectives2 } from './decks/adjectives-2.ts';
import { adjectives3 } from './decks/adjectives-3.ts';
import { adjectives4 } from './decks/adjectives-4.ts';
import { adjectivesFeelings } from './decks/adjectives-feelings.ts';
import { adjectivesFirst } from './decks/adjectives-first.ts';
import { adjectivesOpinions } from './decks/adjectives-opinions.ts';
import { adjectivesPeople } from './decks/adjectives-people.ts';
import { adjectivesSenses } from './decks/adjectives-senses.ts';
import { adjectivesThings } from './decks/adjectives-things.ts';
import { adjectivesWeather } from './decks/adjectives-weather.ts';
import { adverbs2 } from './decks/adverbs-2.ts';
import { adverbs3 } from './decks/adverbs-3.ts';
import { adverbs4 } from './decks/adverbs-4.ts';
import { animals } from './decks/animals.ts';
import { artsAndMedia2 } from './decks/arts-and-media-2.ts';
import { artsAndMedia3 } from './decks/arts-and-media-3.ts';
import { artsAndMedia4 } from './decks/arts-and-media-4.ts';
import { body } from './decks/body.ts';
import { bodyAndMind2 } from './decks/body-and-mind-2.ts';
import { bodyAndMind3 } from './decks/body-and-mind-3.ts';
import { bodyAndMind4 } from './decks/body-and-mind-4.ts';
import { celebrations } from './decks/celebrations.ts';
import { classroom } from './decks/classroom.ts';
import { clothes } from './decks/clothes.ts';
import { coloursAccessories } from './decks/colours-accessories.ts';
import { counters } from './decks/counters.ts';
import { countingTime } from './decks/counting-time.ts';
import { countries } from './decks/countries.ts';
import { dailyLife } from './decks/daily-life.ts';
import { daysAndMonths } from './decks/days-and-months.ts';
import { degree3 } from './decks/degree-3.ts';
import { eatingOut } from './decks/eating-out.ts';
import { economy2 } from './decks/economy-2.ts';
import { economy3 } from './decks/economy-3.ts';
import { errands } from './decks/errands.ts';
import { face } from './decks/face.ts';
import { family } from './decks/family.ts';
import { feelings } from './decks/feelings.ts';
import { findingYourWay } from './decks/finding-your-way.ts';
import { food } from './decks/food.ts';
import { fruitVegetables } from './decks/fruit-vegetables.ts';
import { gettingAround } from './decks/getting-around.ts';
import { greetings } from './decks/greetings.ts';
import { handyWords } from './decks/handy-words.ts';
import { health } from './decks/health.ts';
import { home } from './decks/home.ts';
import { homonyms } from './decks/homonyms.ts';
import { homonyms2 } from './decks/homonyms-2.ts';
import { house } from './decks/house.ts';
import { howMuch } from './decks/how-much.ts';
import { howOften } from './decks/how-often.ts';
import { ideas } from './decks/ideas.ts';
import { ideas2 } from './decks/ideas-2.ts';
import { ideas3 } from './decks/ideas-3.ts';
import { ideas4 } from './decks/ideas-4.ts';
import { folkTales } from './decks/folk-tales.ts';
import { inWhatWay } from './decks/in-what-way.ts';
import { ingredients } from './decks/ingredients.ts';
import { jobs } from './decks/jobs.ts';
import { keepingInTouch } from './decks/keeping-in-touch.ts';
import { korea } from './decks/korea.ts';
import { koreanDishes } from './decks/korean-dishes.ts';
import { landAndMatter2 } from './decks/land-and-matter-2.ts';
import { landAndMatter3 } from './decks/land-and-matter-3.ts';
import { landAndMatter4 } from './decks/land-and-matter-4.ts';
import { landscape } from './decks/landscape.ts';
import { language } from './decks/language.ts';
import { leisure } from './decks/leisure.ts';
import { linkingWords } from './decks/linking-words.ts';
import { linkingWords2 } from './decks/linking-words-2.ts';
import { money } from './decks/money.ts';
import { moreAnimals } from './decks/more-animals.ts';
import { nativeNumbers } from './decks/native-numbers.ts';
import { nature } from './decks/nature.ts';
import { objects } from './decks/objects.ts';
import { objects4 } from './decks/objects-4.ts';
import { pastAndFuture } from './decks/past-and-future.ts';
import { people } from './decks/people.ts';
import { people3 } from './decks/people-3.ts';
import { people4 } from './decks/people-4.ts';
import { places3 } from './decks/places-3.ts';
import { politics2 } from './decks/politics-2.ts';
import { politics3 } from './decks/politics-3.ts';
import { politics4 } from './decks/politics-4.ts';
import { position } from './decks/position.ts';
import { pronouns } from './decks/pronouns.ts';
import { qualities3 } from './decks/qualities-3.ts';
import { quantity } from './decks/quantity.ts';
import { relatives } from './decks/relatives.ts';
import { restaurant } from './decks/restaurant.ts';
import { school } from './decks/school.ts';
import { shops } from './decks/shops.ts';
import { sinoNumbers } from './decks/sino-numbers.ts';
import { snacksDrinks } from './decks/snacks-drinks.ts';
import { society } from './decks/society.ts';
import { society2 } from './decks/society-2.ts';
import { sport } from './decks/sport.ts';
import { starsAndNeighbours } from './decks/stars-and-neighbours.ts';
import { study } from './decks/study.ts';
import { study2 } from './decks/study-2.ts';
import { thisAndThat } from './decks/this-and-that.ts';
import { time2 } from './decks/time-2.ts';
import { time3 } from './decks/time-3.ts';
import { time4 } from './decks/time-4.ts';
import { timeOfDay } from './decks/time-of-day.ts';
import { town } from './decks/town.ts';
import { transport } from './decks/transport.ts';
import { travel } from './decks/travel.ts';
import { verbsActing2 } from './decks/verbs-acting-2.ts';
import { verbsActing3 } from './decks/verbs-acting-3.ts';
import { verbsActing4 } from './decks/verbs-acting-4.ts';
import { verbsBody } from './decks/verbs-body.ts';
import { verbsChange } from './decks/verbs-change.ts';
import { verbsChange2 } from './decks/verbs-change-2.ts';
import { verbsChange3 } from './decks/verbs-change-3.ts';
import { verbsChange4 } from './decks/verbs-change-4.ts';
import { verbsDaily } from './decks/verbs-daily.ts';
import { verbsFeelings } from './decks/verbs-feelings.ts';
import { verbsFirst } from './decks/verbs-first.ts';
import { verbsGestures2 } from './decks/verbs-gestures-2.ts';
import { verbsHands } from './decks/verbs-hands.ts';
import { verbsHands3 } from './decks/verbs-hands-3.ts';
import { verbsHands4 } from './decks/verbs-hands-4.ts';
import { verbsHome } from './decks/verbs-home.ts';
import { verbsKitchen } from './decks/verbs-kitchen.ts';
import { verbsLeisure } from './decks/verbs-leisure.ts';
import { verbsLife } from './decks/verbs-life.ts';
import { verbsMoving } from './decks/verbs-moving.ts';
import { verbsMoving3 } from './decks/verbs-moving-3.ts';
import { verbsMoving4 } from './decks/verbs-moving-4.ts';
import { verbsPolite } from './decks/verbs-polite.ts';
import { verbsSchool } from './decks/verbs-school.ts';
import { verbsSeeking } from './decks/verbs-seeking.ts';
import { verbsShopping } from './decks/verbs-shopping.ts';
import { verbsTalking } from './decks/verbs-talking.ts';
import { verbsTravel } from './decks/verbs-travel.ts';
import { washing } from './decks/washing.ts';
import { weather } from './decks/weather.ts';
import { work } from './decks/work.ts';
import { work4 } from './decks/work-4.ts';
import { world } from './decks/world.ts';

/** Nouns, numbers, verbs, adjectives and small words take turns, so that sentences come early. */
export const BUILT_IN_DECKS: readonly DeckEntry[] = [
  greetings,
  family,
  food,
  verbsFirst,
  sinoNumbers,
  pronouns,
  adjectivesFirst,
  home,
  nativeNumbers,
  thisAndThat,
  animals,
  verbsDaily,
  timeOfDay,
  body,
  daysAndMonths,
  fruitVegetables,
  verbsMoving,
  position,
  town,
  adjectivesSenses,
  snacksDrinks,
  counters,
  people,
  school,
  verbsSchool,
  nature,
  classroom,
  howMuch,
  transport,
  verbsTalking,
  face,
  adjectivesFeelings,
  restaurant,
  howOften,
  clothes,
  verbsFeelings,
  coloursAccessories,
  linkingWords,
  leisure,
  verbsLeisure,
  shops,
  adjectivesThings,
  money,
  verbsShopping,
  pastAndFuture,
  weather,
  adjectivesWeather,
  jobs,
  countries,
  korea,
  study,
  house,
  verbsHome,
  koreanDishes,
  sport,
  objects,
  travel,
  verbsTravel,
  world,
  feelings,
  adjectivesPeople,
  language,
  relatives,
  verbsLife,
  keepingInTouch,
  ingredients,
  verbsKitchen,
  celebrations,
  adjectivesOpinions,
  work,
  verbsPolite,
  health,
  verbsBody,
  dailyLife,
  washing,
  inWhatWay,
  verbsHands,
  landscape,
  quantity,
  moreAnimals,
  verbsChange,
  society,
  ideas,
  homonyms,
  handyWords,
  countingTime,
  findingYourWay,
  eatingOut,
  gettingAround,
  verbsSeeking,
  starsAndNeighbours,
  errands,
  achesAndAttitudes,
  society2,
  verbsActing2,
  time2,
  linkingWords2,
  economy2,
  verbsGestures2,
  study2,
  adjectives2,
  bodyAndMind2,
  verbsChange2,
  politics2,
  adverbs2,
  artsAndMedia2,
  landAndMatter2,
  ideas2,
  homonyms2,
  people3,
  verbsHands3,
  time3,
  places3,
  adjectives3,
  bodyAndMind3,
  verbsMoving3,
  landAndMatter3,
  degree3,
  economy3,
  verbsChange3,
  politics3,
  adverbs3,
  artsAndMedia3,
  verbsActing3,
  ideas3,
  qualities3,
  people4,
  verbsHands4,
  objects4,
  time4,
  adjectives4,
  landAndMatter4,
  verbsMoving4,
  bodyAndMind4,
  adverbs4,
  work4,
  verbsChange4,
  artsAndMedia4,
  politics4,
  verbsActing4,
  ideas4,
  folkTales,
];
