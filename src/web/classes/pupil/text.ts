import { defineText } from '../../i18n/text.ts';

export const usePupilText = defineText('class-pupil', {
  welcome: { en: 'Welcome to “{{name}}”', fr: 'Bienvenue dans « {{name}} »' },
  taughtBy: { en: 'Your teacher is {{name}}.', fr: 'Votre professeur est {{name}}.' },
  yourFirstName: { en: 'Your first name', fr: 'Votre prénom' },
  enter: { en: 'Join the class', fr: 'Entrer en classe' },
  seenByTeacher: {
    en: 'Your teacher will see your speed, accuracy and progress, when you play and the words you miss, but never your own decks. Until you have a password, they can also sign you back in.',
    fr: 'Votre professeur verra votre vitesse, votre précision, vos progrès, vos heures de jeu et les mots que vous manquez, mais jamais vos propres listes. Tant que vous n’avez pas de mot de passe, il pourra aussi vous reconnecter.',
  },
  maybeYou: {
    en: 'Is that you, from another computer? Ask your teacher for a return code, and keep your progress.',
    fr: 'C’est vous, sur un autre ordinateur ? Demandez un code de retour à votre professeur : vous garderez vos progrès.',
  },
  otherCode: { en: 'Type another code', fr: 'Taper un autre code' },
  playingAs: { en: 'Your hero is {{name}}.', fr: 'Votre héros est {{name}}.' },
  notMe: { en: 'I am someone else', fr: 'Je suis quelqu’un d’autre' },
  hello: { en: 'Hello again, {{name}}!', fr: 'Vous revoilà, {{name}} !' },
  alreadyIn: { en: 'You are already in “{{name}}”.', fr: 'Vous faites déjà partie de « {{name}} ».' },
  toClass: { en: 'Go to my class', fr: 'Aller à ma classe' },
  returning: {
    en: 'Your hero and your place in “{{name}}” are waiting.',
    fr: 'Votre héros et votre place dans « {{name}} » vous attendent.',
  },
  itsMe: { en: 'That’s me', fr: 'C’est bien moi' },

  standing: {
    en: 'You are {{firstName}}, with {{teacher}}.',
    fr: 'Vous êtes {{firstName}}, avec {{teacher}}.',
  },
  play: { en: 'Play', fr: 'Jouer' },
  again: { en: 'Again', fr: 'Rejouer' },
  noWork: {
    en: 'No assignment for now. The dojo is always open!',
    fr: 'Pas de devoir pour l’instant. Le dojo est toujours ouvert !',
  },
  allDone: { en: 'All your assignments are done. 잘했어요!', fr: 'Tous vos devoirs sont faits. 잘했어요 !' },
  wayBack: {
    en: 'At another computer, ask your teacher for a return code, or',
    fr: 'Sur un autre ordinateur, demandez un code de retour à votre professeur, ou',
  },
  takePassword: { en: 'choose a password now', fr: 'choisissez un mot de passe' },
  leave: { en: 'Leave the class', fr: 'Quitter la classe' },
  leaveTitle: { en: 'Leave “{{name}}”?', fr: 'Quitter « {{name}} » ?' },
  leaveWarning: {
    en: 'You keep your hero and your words. The teacher no longer sees your progress, and can no longer sign you back in.',
    fr: 'Vous gardez votre héros et vos mots. Le professeur ne verra plus vos progrès et ne pourra plus vous reconnecter.',
  },
});
