import { type ReactElement, useState } from 'react';
import type { Character } from '../../api/character.ts';
import { DEFAULT_LOOK, type Look, LOOK_CHOICES, type LookPart } from '../../rules/character/look.ts';
import { call } from '../api/client.ts';
import { useAction } from '../api/use-action.ts';
import { HeroArt } from '../art/hero/hero-art.tsx';
import { CLOTHS, HAIRS, SKINS } from '../art/hero/look.ts';
import type { Tones } from '../art/parts/solid.tsx';
import { defineText } from '../i18n/text.ts';
import { Choices } from '../ui/choices.tsx';
import { showError } from '../ui/show-toast.ts';
import styles from './wardrobe.module.css';
import { WithHero } from './with-hero.tsx';

const useText = defineText('wardrobe', {
  skin: { en: 'Skin', fr: 'Teint' },
  hairstyle: { en: 'Hairstyle', fr: 'Coiffure' },
  hair: { en: 'Hair colour', fr: 'Couleur des cheveux' },
  outfit: { en: 'Outfit', fr: 'Tenue' },
  colour: { en: 'Outfit colour', fr: 'Couleur de la tenue' },
  light: { en: 'Light', fr: 'Clair' },
  golden: { en: 'Golden', fr: 'Doré' },
  tan: { en: 'Tan', fr: 'Hâlé' },
  brown: { en: 'Brown', fr: 'Brun' },
  dark: { en: 'Dark', fr: 'Foncé' },
  ponytail: { en: 'Ponytail', fr: 'Queue de cheval' },
  short: { en: 'Spiky', fr: 'En bataille' },
  topknot: { en: 'Topknot', fr: 'Chignon' },
  braid: { en: 'Braid', fr: 'Tresse' },
  long: { en: 'Long', fr: 'Cheveux longs' },
  curly: { en: 'Curls', fr: 'Boucles' },
  black: { en: 'Black', fr: 'Noir' },
  ginger: { en: 'Ginger', fr: 'Roux' },
  blond: { en: 'Blond', fr: 'Blond' },
  silver: { en: 'Silver', fr: 'Argent' },
  pink: { en: 'Pink', fr: 'Rose' },
  coat: { en: 'Hanbok coat', fr: 'Hanbok à veste' },
  skirt: { en: 'Hanbok skirt', fr: 'Hanbok à jupe' },
  dobok: { en: 'Taekwondo', fr: 'Taekwondo' },
  hoodie: { en: 'Hoodie', fr: 'Sweat à capuche' },
  blue: { en: 'Blue', fr: 'Bleu' },
  teal: { en: 'Teal', fr: 'Turquoise' },
  red: { en: 'Red', fr: 'Rouge' },
  violet: { en: 'Violet', fr: 'Violet' },
  yellow: { en: 'Yellow', fr: 'Jaune' },
});

const SWATCHES: Partial<Record<LookPart, Record<string, Tones>>> = {
  skin: SKINS,
  hair: HAIRS,
  colour: CLOTHS,
};

function Mirror({ hero }: { hero: Character }): ReactElement {
  const text = useText();
  const [draft, setDraft] = useState<Look>();
  const look = draft ?? hero.look ?? DEFAULT_LOOK;
  const save = useAction((body: Look) => call('PUT /api/app/character/look', { body }), {
    queues: true,
    onError(error) {
      setDraft(undefined);
      showError(error);
    },
  });
  const choose = (chosen: Look): void => {
    setDraft(chosen);
    save.run(chosen);
  };
  return (
    <div className={styles.wardrobe}>
      {/* With no gear, which would hide the outfit. */}
      <div className={styles.mirror}>
        <HeroArt hero={{ look, gear: [] }} weapon="melee" />
      </div>
      <div className={styles.parts}>
        {(Object.keys(LOOK_CHOICES) as LookPart[]).map((part) => (
          <Choices
            key={part}
            legend={text(part)}
            value={look[part]}
            onChange={(value) => choose({ ...look, [part]: value })}
            choices={LOOK_CHOICES[part].map((value) => {
              const tones = SWATCHES[part]?.[value];
              const swatch = tones && (
                <span className={styles.swatch} style={{ background: tones[0] }} title={text(value)}>
                  <span className="visually-hidden">{text(value)}</span>
                </span>
              );
              return { value, label: swatch ?? text(value) };
            })}
          />
        ))}
      </div>
    </div>
  );
}

/** Where the player chooses their hero's look. Each choice is saved as it is made. */
export function Wardrobe(): ReactElement {
  return <WithHero>{(hero) => <Mirror hero={hero} />}</WithHero>;
}
