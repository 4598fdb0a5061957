import airplane from 'emoji:airplane';
import baby from 'emoji:baby';
import banana from 'emoji:banana';
import bank from 'emoji:bank';
import basket from 'emoji:basket';
import bed from 'emoji:bed';
import birthdayCake from 'emoji:birthday-cake';
import blackCircle from 'emoji:black-circle';
import blueCircle from 'emoji:blue-circle';
import books from 'emoji:books';
import bowAndArrow from 'emoji:bow-and-arrow';
import bread from 'emoji:bread';
import candle from 'emoji:candle';
import candy from 'emoji:candy';
import carrot from 'emoji:carrot';
import cat from 'emoji:cat';
import chair from 'emoji:chair';
import chicken from 'emoji:chicken';
import clapperBoard from 'emoji:clapper-board';
import classicalBuilding from 'emoji:classical-building';
import closedBook from 'emoji:closed-book';
import cookedRice from 'emoji:cooked-rice';
import couchAndLamp from 'emoji:couch-and-lamp';
import cow from 'emoji:cow';
import cucumber from 'emoji:cucumber';
import cupWithStraw from 'emoji:cup-with-straw';
import cyclone from 'emoji:cyclone';
import dagger from 'emoji:dagger';
import deciduousTree from 'emoji:deciduous-tree';
import dog from 'emoji:dog';
import downArrow from 'emoji:down-arrow';
import downLeftArrow from 'emoji:down-left-arrow';
import dragon from 'emoji:dragon';
import droplet from 'emoji:droplet';
import duck from 'emoji:duck';
import dumpling from 'emoji:dumpling';
import ear from 'emoji:ear';
import egg from 'emoji:egg';
import eye from 'emoji:eye';
import fish from 'emoji:fish';
import flexedBiceps from 'emoji:flexed-biceps';
import foot from 'emoji:foot';
import forkAndKnifeWithPlate from 'emoji:fork-and-knife-with-plate';
import giraffe from 'emoji:giraffe';
import glassOfMilk from 'emoji:glass-of-milk';
import goat from 'emoji:goat';
import grapes from 'emoji:grapes';
import greenCircle from 'emoji:green-circle';
import hamburger from 'emoji:hamburger';
import handbag from 'emoji:handbag';
import hospital from 'emoji:hospital';
import hotBeverage from 'emoji:hot-beverage';
import hotPepper from 'emoji:hot-pepper';
import leftRightArrow from 'emoji:left-right-arrow';
import leg from 'emoji:leg';
import magicWand from 'emoji:magic-wand';
import man from 'emoji:man';
import mantelpieceClock from 'emoji:mantelpiece-clock';
import mirror from 'emoji:mirror';
import mushroom from 'emoji:mushroom';
import nose from 'emoji:nose';
import notebook from 'emoji:notebook';
import oldMan from 'emoji:old-man';
import oldWoman from 'emoji:old-woman';
import onion from 'emoji:onion';
import parcel from 'emoji:package';
import peach from 'emoji:peach';
import peopleHugging from 'emoji:people-hugging';
import person from 'emoji:person';
import personSwimming from 'emoji:person-swimming';
import pig from 'emoji:pig';
import pineapple from 'emoji:pineapple';
import postbox from 'emoji:postbox';
import potato from 'emoji:potato';
import purpleCircle from 'emoji:purple-circle';
import rabbit from 'emoji:rabbit';
import raisedHand from 'emoji:raised-hand';
import redApple from 'emoji:red-apple';
import redCircle from 'emoji:red-circle';
import roastedSweetPotato from 'emoji:roasted-sweet-potato';
import sandwich from 'emoji:sandwich';
import school from 'emoji:school';
import shrimp from 'emoji:shrimp';
import snake from 'emoji:snake';
import soap from 'emoji:soap';
import socks from 'emoji:socks';
import softIceCream from 'emoji:soft-ice-cream';
import spoon from 'emoji:spoon';
import station from 'emoji:station';
import steamingBowl from 'emoji:steaming-bowl';
import strawberry from 'emoji:strawberry';
import tShirt from 'emoji:t-shirt';
import tangerine from 'emoji:tangerine';
import teacher from 'emoji:teacher';
import teacupWithoutHandle from 'emoji:teacup-without-handle';
import television from 'emoji:television';
import tomato from 'emoji:tomato';
import tropicalDrink from 'emoji:tropical-drink';
import tulip from 'emoji:tulip';
import turtle from 'emoji:turtle';
import umbrella from 'emoji:umbrella';
import upArrow from 'emoji:up-arrow';
import upRightArrow from 'emoji:up-right-arrow';
import watermelon from 'emoji:watermelon';
import whiteCircle from 'emoji:white-circle';
import woman from 'emoji:woman';
import womansHat from 'emoji:womans-hat';
import yellowCircle from 'emoji:yellow-circle';

/** By the names that `content/quests` gives. */
export const PICTURES: Readonly<Record<string, string>> = {
  airplane,
  baby,
  banana,
  bank,
  basket,
  bed,
  'birthday-cake': birthdayCake,
  'black-circle': blackCircle,
  'blue-circle': blueCircle,
  books,
  'bow-and-arrow': bowAndArrow,
  bread,
  candle,
  candy,
  carrot,
  cat,
  chair,
  chicken,
  'clapper-board': clapperBoard,
  'classical-building': classicalBuilding,
  'closed-book': closedBook,
  'cooked-rice': cookedRice,
  'couch-and-lamp': couchAndLamp,
  cow,
  cucumber,
  'cup-with-straw': cupWithStraw,
  cyclone,
  dagger,
  'deciduous-tree': deciduousTree,
  dog,
  'down-arrow': downArrow,
  'down-left-arrow': downLeftArrow,
  dragon,
  droplet,
  duck,
  dumpling,
  ear,
  egg,
  eye,
  fish,
  'flexed-biceps': flexedBiceps,
  foot,
  'fork-and-knife-with-plate': forkAndKnifeWithPlate,
  giraffe,
  'glass-of-milk': glassOfMilk,
  goat,
  grapes,
  'green-circle': greenCircle,
  hamburger,
  handbag,
  hospital,
  'hot-beverage': hotBeverage,
  'hot-pepper': hotPepper,
  'left-right-arrow': leftRightArrow,
  leg,
  'magic-wand': magicWand,
  man,
  'mantelpiece-clock': mantelpieceClock,
  mirror,
  mushroom,
  nose,
  notebook,
  'old-man': oldMan,
  'old-woman': oldWoman,
  onion,
  package: parcel,
  peach,
  'people-hugging': peopleHugging,
  person,
  'person-swimming': personSwimming,
  pig,
  pineapple,
  postbox,
  potato,
  'purple-circle': purpleCircle,
  rabbit,
  'raised-hand': raisedHand,
  'red-apple': redApple,
  'red-circle': redCircle,
  'roasted-sweet-potato': roastedSweetPotato,
  sandwich,
  school,
  shrimp,
  snake,
  soap,
  socks,
  'soft-ice-cream': softIceCream,
  spoon,
  station,
  'steaming-bowl': steamingBowl,
  strawberry,
  't-shirt': tShirt,
  tangerine,
  teacher,
  'teacup-without-handle': teacupWithoutHandle,
  television,
  tomato,
  'tropical-drink': tropicalDrink,
  tulip,
  turtle,
  umbrella,
  'up-arrow': upArrow,
  'up-right-arrow': upRightArrow,
  watermelon,
  'white-circle': whiteCircle,
  woman,
  'womans-hat': womansHat,
  'yellow-circle': yellowCircle,
};
