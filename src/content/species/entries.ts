import type { Localized } from '../../rules/language.ts';
import type { Species } from '../../rules/zoo/kinds.ts';

export interface SpeciesEntry {
  readonly koreanName: string;
  /** Capitalised, without an article. */
  readonly names: Localized;
  readonly frenchGender: 'masculine' | 'feminine';
  /** What its sign says. It may quote Hangeul. */
  readonly lore: Localized;
}

export const SPECIES_ENTRIES: Readonly<Record<Species, SpeciesEntry>> = {
  rabbit: {
    koreanName: '토끼',
    names: { fr: 'Lapin', en: 'Rabbit' },
    frenchGender: 'masculine',
    lore: {
      fr: 'En Corée, on voit sur la Lune un lapin qui pile des gâteaux de riz.',
      en: 'Koreans see a rabbit in the moon, pounding rice cakes.',
    },
  },
  dog: {
    koreanName: '개',
    names: { fr: 'Chien', en: 'Dog' },
    frenchGender: 'masculine',
    lore: {
      fr: 'Un chien coréen ne fait pas « ouaf » : il fait 멍멍.',
      en: 'A Korean dog does not say “woof”: it says 멍멍.',
    },
  },
  cat: {
    koreanName: '고양이',
    names: { fr: 'Chat', en: 'Cat' },
    frenchGender: 'masculine',
    lore: {
      fr: 'Pour miauler en coréen, dites 야옹.',
      en: 'To meow in Korean, say 야옹.',
    },
  },
  pig: {
    koreanName: '돼지',
    names: { fr: 'Cochon', en: 'Pig' },
    frenchGender: 'masculine',
    lore: {
      fr: 'Il fait 꿀꿀. En Corée, rêver de lui annonce la fortune.',
      en: 'It says 꿀꿀. In Korea, to dream of a pig means that money is on its way.',
    },
  },
  sheep: {
    koreanName: '양',
    names: { fr: 'Mouton', en: 'Sheep' },
    frenchGender: 'masculine',
    lore: {
      fr: 'Il reconnaît ses amis à leur visage, même après deux ans.',
      en: 'It knows its friends by their faces, even after two years.',
    },
  },
  duck: {
    koreanName: '오리',
    names: { fr: 'Canard', en: 'Duck' },
    frenchGender: 'masculine',
    lore: {
      fr: 'Il fait 꽥꽥. Perchés sur des mâts, des canards de bois veillent sur les villages.',
      en: 'It says 꽥꽥. Wooden ducks on tall poles watch over Korean villages.',
    },
  },
  deer: {
    koreanName: '사슴',
    names: { fr: 'Cerf', en: 'Deer' },
    frenchGender: 'masculine',
    lore: {
      fr: 'Avec le pin et la grue, c’est l’un des dix symboles coréens de longue vie.',
      en: 'With the pine and the crane, it is one of Korea’s ten symbols of long life.',
    },
  },
  squirrel: {
    koreanName: '다람쥐',
    names: { fr: 'Écureuil', en: 'Squirrel' },
    frenchGender: 'masculine',
    lore: {
      fr: 'Celui de Corée a le dos rayé, et les joues pleines de glands : 도토리.',
      en: 'Korea’s is a stripy chipmunk, with its cheeks full of acorns: 도토리.',
    },
  },
  fox: {
    koreanName: '여우',
    names: { fr: 'Renard', en: 'Fox' },
    frenchGender: 'masculine',
    lore: {
      fr: 'Une averse en plein soleil s’appelle 여우비, « pluie de renard ».',
      en: 'A shower in full sunshine is called 여우비, “fox rain”.',
    },
  },
  raccoonDog: {
    koreanName: '너구리',
    names: { fr: 'Chien viverrin', en: 'Raccoon dog' },
    frenchGender: 'masculine',
    lore: {
      fr: 'Seul de la famille du chien à dormir l’hiver, il a donné son nom à des nouilles.',
      en: 'The only member of the dog family to sleep the winter away. Noodles are named after it.',
    },
  },
  owl: {
    koreanName: '부엉이',
    names: { fr: 'Hibou', en: 'Owl' },
    frenchGender: 'masculine',
    lore: {
      fr: 'Il dit son nom toute la nuit : 부엉부엉.',
      en: 'It says its own name all night long: 부엉부엉.',
    },
  },
  bear: {
    koreanName: '곰',
    names: { fr: 'Ours', en: 'Bear' },
    frenchGender: 'masculine',
    lore: {
      fr: 'Selon la légende, la mère du premier roi de Corée était une ourse très patiente.',
      en: 'Legend says that the mother of Korea’s first king was a very patient bear.',
    },
  },
  tiger: {
    koreanName: '호랑이',
    names: { fr: 'Tigre', en: 'Tiger' },
    frenchGender: 'masculine',
    lore: {
      fr: 'Il rugit 어흥. Les contes commencent « au temps où les tigres fumaient la pipe ».',
      en: 'It roars 어흥. Korean tales begin “back when tigers smoked pipes”.',
    },
  },
  panda: {
    koreanName: '판다',
    names: { fr: 'Panda', en: 'Panda' },
    frenchGender: 'masculine',
    lore: {
      fr: '푸바오, premier panda né en Corée, y est devenu une vedette.',
      en: '푸바오, the first panda born in Korea, became a national star.',
    },
  },
  monkey: {
    koreanName: '원숭이',
    names: { fr: 'Singe', en: 'Monkey' },
    frenchGender: 'masculine',
    lore: {
      fr: 'Une faute de frappe ? « Même les singes tombent des arbres », dit le proverbe.',
      en: 'Made a typo? “Even monkeys fall from trees”, says the Korean proverb.',
    },
  },
  peacock: {
    koreanName: '공작',
    names: { fr: 'Paon', en: 'Peacock' },
    frenchGender: 'masculine',
    lore: {
      fr: '공작 veut aussi dire « duc ». Il en a tout l’air.',
      en: '공작 also means “duke”. He certainly looks the part.',
    },
  },
  zebra: {
    koreanName: '얼룩말',
    names: { fr: 'Zèbre', en: 'Zebra' },
    frenchGender: 'masculine',
    lore: {
      fr: '얼룩, la tache, et 말, le cheval : voici le « cheval taché ».',
      en: '얼룩 is a blotch and 말 is a horse: meet the “blotchy horse”.',
    },
  },
  giraffe: {
    koreanName: '기린',
    names: { fr: 'Girafe', en: 'Giraffe' },
    frenchGender: 'feminine',
    lore: {
      fr: 'Elle porte le nom d’une bête de légende, qui annonce la venue d’un sage.',
      en: 'It is named after a mythical beast whose coming heralds a sage.',
    },
  },
  elephant: {
    koreanName: '코끼리',
    names: { fr: 'Éléphant', en: 'Elephant' },
    frenchGender: 'masculine',
    lore: {
      fr: 'Son nom commence par 코, le nez. Une comptine dit qu’il lui sert de main.',
      en: 'Its name begins with 코, “nose”. A children’s song says that its nose is its hand.',
    },
  },
  lion: {
    koreanName: '사자',
    names: { fr: 'Lion', en: 'Lion' },
    frenchGender: 'masculine',
    lore: {
      fr: 'À la première pleine lune de l’année, sa danse chasse les mauvais esprits.',
      en: 'At the year’s first full moon, the lion dance chases bad spirits away.',
    },
  },
  camel: {
    koreanName: '낙타',
    names: { fr: 'Chameau', en: 'Camel' },
    frenchGender: 'masculine',
    lore: {
      fr: 'Sa bosse, 혹, ne contient pas d’eau : c’est une réserve de graisse.',
      en: 'Its hump, 혹, holds no water: it is a packed lunch of fat.',
    },
  },
  otter: {
    koreanName: '수달',
    names: { fr: 'Loutre', en: 'Otter' },
    frenchGender: 'feminine',
    lore: {
      fr: 'Longtemps disparue de Séoul, elle est revenue nager dans le fleuve Han.',
      en: 'Long gone from Seoul, it is back and swimming in the Han River.',
    },
  },
  turtle: {
    koreanName: '거북이',
    names: { fr: 'Tortue', en: 'Turtle' },
    frenchGender: 'feminine',
    lore: {
      fr: 'Le coréen a un mot pour sa démarche tranquille : 엉금엉금.',
      en: 'Korean has a word for its unhurried crawl: 엉금엉금.',
    },
  },
  crane: {
    koreanName: '두루미',
    names: { fr: 'Grue', en: 'Crane' },
    frenchGender: 'feminine',
    lore: {
      fr: 'Elle passe l’hiver en Corée, et vole toute l’année sur la pièce de 500 wons.',
      en: 'It winters in Korea, and flies all year round on the 500-won coin.',
    },
  },
  flamingo: {
    koreanName: '홍학',
    names: { fr: 'Flamant rose', en: 'Flamingo' },
    frenchGender: 'masculine',
    lore: {
      fr: 'Son nom veut dire « grue rouge ». Il doit sa couleur à ce qu’il mange.',
      en: 'Its name means “red crane”. It gets its colour from its food.',
    },
  },
  hippo: {
    koreanName: '하마',
    names: { fr: 'Hippopotame', en: 'Hippo' },
    frenchGender: 'masculine',
    lore: {
      fr: 'En coréen comme en grec, c’est le « cheval du fleuve ».',
      en: 'In Korean, as in Greek, it is the “river horse”.',
    },
  },
  penguin: {
    koreanName: '펭귄',
    names: { fr: 'Manchot', en: 'Penguin' },
    frenchGender: 'masculine',
    lore: {
      fr: 'Il se dandine, et cela s’entend : 뒤뚱뒤뚱.',
      en: 'You can hear the waddle in the Korean word for it: 뒤뚱뒤뚱.',
    },
  },
  polarBear: {
    koreanName: '북극곰',
    names: { fr: 'Ours polaire', en: 'Polar bear' },
    frenchGender: 'masculine',
    lore: {
      fr: '북극, le pôle Nord, et 곰, l’ours. Sous sa fourrure, sa peau est noire.',
      en: '북극 is the North Pole and 곰 is a bear. Under its fur, its skin is black.',
    },
  },
};
