/* Each built-in deck's icon, by category. A sequel, such as `society-2`, goes by its name less the number.
 * Only addresses are bundled: a picture loads when it is shown. */
import abacus from 'emoji:abacus';
import adhesiveBandage from 'emoji:adhesive-bandage';
import airplane from 'emoji:airplane';
import alarmClock from 'emoji:alarm-clock';
import artistPalette from 'emoji:artist-palette';
import balanceScale from 'emoji:balance-scale';
import ballotBoxWithBallot from 'emoji:ballot-box-with-ballot';
import brain from 'emoji:brain';
import briefcase from 'emoji:briefcase';
import broom from 'emoji:broom';
import bubbleTea from 'emoji:bubble-tea';
import bus from 'emoji:bus';
import bustsInSilhouette from 'emoji:busts-in-silhouette';
import butterfly from 'emoji:butterfly';
import calendar from 'emoji:calendar';
import chartIncreasing from 'emoji:chart-increasing';
import cherryBlossom from 'emoji:cherry-blossom';
import chopsticks from 'emoji:chopsticks';
import cityscape from 'emoji:cityscape';
import clapperBoard from 'emoji:clapper-board';
import classicalBuilding from 'emoji:classical-building';
import compass from 'emoji:compass';
import constructionWorker from 'emoji:construction-worker';
import convenienceStore from 'emoji:convenience-store';
import cooking from 'emoji:cooking';
import couchAndLamp from 'emoji:couch-and-lamp';
import crayon from 'emoji:crayon';
import dashingAway from 'emoji:dashing-away';
import door from 'emoji:door';
import dragon from 'emoji:dragon';
import envelope from 'emoji:envelope';
import eyes from 'emoji:eyes';
import faceWithThermometer from 'emoji:face-with-thermometer';
import flexedBiceps from 'emoji:flexed-biceps';
import footprints from 'emoji:footprints';
import forkAndKnifeWithPlate from 'emoji:fork-and-knife-with-plate';
import fox from 'emoji:fox';
import garlic from 'emoji:garlic';
import gemStone from 'emoji:gem-stone';
import globeShowingAsiaAustralia from 'emoji:globe-showing-asia-australia';
import glowingStar from 'emoji:glowing-star';
import graduationCap from 'emoji:graduation-cap';
import guitar from 'emoji:guitar';
import hammerAndWrench from 'emoji:hammer-and-wrench';
import handshake from 'emoji:handshake';
import hibiscus from 'emoji:hibiscus';
import hotPepper from 'emoji:hot-pepper';
import hourglassDone from 'emoji:hourglass-done';
import house from 'emoji:house';
import houses from 'emoji:houses';
import inputNumbers from 'emoji:input-numbers';
import key from 'emoji:key';
import kite from 'emoji:kite';
import levelSlider from 'emoji:level-slider';
import lightBulb from 'emoji:light-bulb';
import link from 'emoji:link';
import luggage from 'emoji:luggage';
import magicWand from 'emoji:magic-wand';
import magnifyingGlassTiltedLeft from 'emoji:magnifying-glass-tilted-left';
import mantelpieceClock from 'emoji:mantelpiece-clock';
import memo from 'emoji:memo';
import moneyBag from 'emoji:money-bag';
import nationalPark from 'emoji:national-park';
import oldWoman from 'emoji:old-woman';
import openHands from 'emoji:open-hands';
import partyPopper from 'emoji:party-popper';
import pencil from 'emoji:pencil';
import peopleHugging from 'emoji:people-hugging';
import performingArts from 'emoji:performing-arts';
import personBowing from 'emoji:person-bowing';
import personRunning from 'emoji:person-running';
import pinchingHand from 'emoji:pinching-hand';
import postbox from 'emoji:postbox';
import potOfFood from 'emoji:pot-of-food';
import rainbow from 'emoji:rainbow';
import raisedFist from 'emoji:raised-fist';
import redApple from 'emoji:red-apple';
import redHeart from 'emoji:red-heart';
import redQuestionMark from 'emoji:red-question-mark';
import repeatButton from 'emoji:repeat-button';
import rock from 'emoji:rock';
import roundPushpin from 'emoji:round-pushpin';
import school from 'emoji:school';
import shoppingBags from 'emoji:shopping-bags';
import smilingFaceWithSmilingEyes from 'emoji:smiling-face-with-smiling-eyes';
import smilingFaceWithSunglasses from 'emoji:smiling-face-with-sunglasses';
import soap from 'emoji:soap';
import soccerBall from 'emoji:soccer-ball';
import sparkles from 'emoji:sparkles';
import speakingHead from 'emoji:speaking-head';
import speechBalloon from 'emoji:speech-balloon';
import sportsMedal from 'emoji:sports-medal';
import steamingBowl from 'emoji:steaming-bowl';
import stethoscope from 'emoji:stethoscope';
import stopwatch from 'emoji:stopwatch';
import straightRuler from 'emoji:straight-ruler';
import sunBehindRainCloud from 'emoji:sun-behind-rain-cloud';
import sunrise from 'emoji:sunrise';
import tShirt from 'emoji:t-shirt';
import taxi from 'emoji:taxi';
import thoughtBalloon from 'emoji:thought-balloon';
import thumbsUp from 'emoji:thumbs-up';
import tigerFace from 'emoji:tiger-face';
import toolbox from 'emoji:toolbox';
import toothbrush from 'emoji:toothbrush';
import wavingHand from 'emoji:waving-hand';
import worldMap from 'emoji:world-map';

export const basics: Readonly<Record<string, string>> = {
  greetings: wavingHand,
  pronouns: redQuestionMark,
  'this-and-that': roundPushpin,
  position: compass,
  'linking-words': link,
  'how-much': pinchingHand,
  'how-often': repeatButton,
  'in-what-way': magicWand,
  homonyms: performingArts,
  'handy-words': toolbox,
  'finding-your-way': door,
  adverbs: dashingAway,
  degree: levelSlider,
};

export const people: Readonly<Record<string, string>> = {
  family: peopleHugging,
  relatives: oldWoman,
  people: bustsInSilhouette,
  body: flexedBiceps,
  face: eyes,
  health: stethoscope,
  feelings: redHeart,
  clothes: tShirt,
  'colours-accessories': artistPalette,
  'stars-and-neighbours': glowingStar,
  'aches-and-attitudes': faceWithThermometer,
  'body-and-mind': brain,
};

export const food: Readonly<Record<string, string>> = {
  food: steamingBowl,
  'fruit-vegetables': redApple,
  'snacks-drinks': bubbleTea,
  restaurant: forkAndKnifeWithPlate,
  'korean-dishes': potOfFood,
  ingredients: garlic,
  'eating-out': chopsticks,
};

export const numbers: Readonly<Record<string, string>> = {
  'sino-numbers': inputNumbers,
  'native-numbers': abacus,
  counters: straightRuler,
  quantity: balanceScale,
  'time-of-day': alarmClock,
  'days-and-months': calendar,
  'past-and-future': hourglassDone,
  'counting-time': stopwatch,
  time: mantelpieceClock,
};

export const daily: Readonly<Record<string, string>> = {
  home: house,
  house: couchAndLamp,
  objects: key,
  washing: soap,
  'daily-life': sunrise,
  town: cityscape,
  shops: convenienceStore,
  money: moneyBag,
  leisure: guitar,
  sport: soccerBall,
  celebrations: partyPopper,
  'folk-tales': dragon,
  errands: postbox,
  'arts-and-media': clapperBoard,
};

export const world: Readonly<Record<string, string>> = {
  animals: tigerFace,
  'more-animals': fox,
  nature: cherryBlossom,
  weather: sunBehindRainCloud,
  landscape: nationalPark,
  transport: bus,
  travel: luggage,
  korea: hibiscus,
  countries: worldMap,
  world: globeShowingAsiaAustralia,
  'getting-around': taxi,
  'land-and-matter': rock,
  places: houses,
};

export const work: Readonly<Record<string, string>> = {
  school,
  classroom: pencil,
  study: graduationCap,
  language: speechBalloon,
  jobs: constructionWorker,
  work: briefcase,
  'keeping-in-touch': envelope,
  society: classicalBuilding,
  ideas: lightBulb,
  economy: chartIncreasing,
  politics: ballotBoxWithBallot,
};

export const verbs: Readonly<Record<string, string>> = {
  'verbs-first': personRunning,
  'verbs-daily': toothbrush,
  'verbs-moving': footprints,
  'verbs-school': memo,
  'verbs-talking': speakingHead,
  'verbs-feelings': thoughtBalloon,
  'verbs-leisure': kite,
  'verbs-shopping': shoppingBags,
  'verbs-home': broom,
  'verbs-travel': airplane,
  'verbs-life': handshake,
  'verbs-kitchen': cooking,
  'verbs-polite': personBowing,
  'verbs-body': adhesiveBandage,
  'verbs-hands': openHands,
  'verbs-change': butterfly,
  'verbs-seeking': magnifyingGlassTiltedLeft,
  'verbs-acting': hammerAndWrench,
  'verbs-gestures': raisedFist,
};

export const adjectives: Readonly<Record<string, string>> = {
  'adjectives-first': sparkles,
  'adjectives-senses': hotPepper,
  'adjectives-feelings': smilingFaceWithSmilingEyes,
  'adjectives-things': gemStone,
  'adjectives-weather': rainbow,
  'adjectives-people': smilingFaceWithSunglasses,
  'adjectives-opinions': thumbsUp,
  adjectives: crayon,
  qualities: sportsMedal,
};
