import { type ReactElement, type ReactNode, useState } from 'react';
import { Navigate, useSearchParams } from 'react-router';
import type { BattleOutcome } from '../../../api/battles.ts';
import type { Character } from '../../../api/character.ts';
import { type MonsterEntry, MONSTERS, MONSTERS_BY_KEY } from '../../../content/monsters/index.ts';
import { BATTLE_ENGINE } from '../../../rules/combat/battle/battle.ts';
import { isBattlePlan } from '../../../rules/combat/battle/plan.ts';
import type { AttackType } from '../../../rules/combat/monster.ts';
import { call } from '../../api/client.ts';
import { useEndpoint } from '../../api/queries.ts';
import { HERO_PATHS } from '../../character/paths.ts';
import { useHeroText } from '../../character/text.ts';
import { WithHero } from '../../character/with-hero.tsx';
import { useHearing } from '../../modes/hearing.ts';
import { PlayedRun, useLauncher } from '../../runs/solo-run.tsx';
import { settings, useSetting } from '../../state/settings.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { ErrorNote, Loading, Message } from '../../ui/states.tsx';
import { useTitle } from '../../ui/use-title.ts';
import { battlePath } from '../paths.ts';
import { BattleGame } from './battle-game.tsx';
import { Actions, Outcome, Spoils, Tallies, Verdict } from './ending.tsx';
import { Setup } from './setup.tsx';
import { useBattleText } from './text.ts';

interface Props {
  /** What later features show of a battle's outcome. */
  extras?: (outcome: BattleOutcome) => ReactNode;
}

function Battles({
  hero,
  monster,
  extras,
}: Props & { hero: Character; monster: MonsterEntry }): ReactElement {
  const [attack, setAttack] = useState<AttackType>('melee');
  const hears = useHearing();
  const { run, isStarting, problem, start, leave } = useLauncher((_: void, headers) => {
    const { pace, language } = settings.get();
    return call('POST /api/app/battles', {
      body: { monsterKey: monster.key, attack, pace, language, hears },
      headers,
    });
  });
  const name = monster.names[useSetting('language')];
  useTitle(name);

  const plan = run?.ticket.plan;
  if (!run || !plan || !isBattlePlan(plan))
    return (
      <Setup
        {...{ hero, monster, attack, isStarting, problem }}
        onAttack={setAttack}
        onStart={() => start()}
      />
    );
  return (
    <PlayedRun
      key={run.ticket.id}
      {...run}
      title={name}
      engine={BATTLE_ENGINE}
      plan={plan}
      owesResult
      game={(session) => <BattleGame session={session} hero={hero} monster={monster} />}
      header={({ summary, outcome }) => (
        <Verdict hero={hero} monster={monster} plan={plan} summary={summary} drop={outcome?.battle?.drop} />
      )}
      paid={(outcome) => <Spoils outcome={outcome} />}
      extras={({ outcome, summary }) => (
        <>
          {outcome?.battle && <Outcome outcome={outcome.battle} />}
          {outcome?.battle && extras?.(outcome.battle)}
          <Tallies summary={summary} />
        </>
      )}
      problem={problem}
      actions={({ outcome }) => (
        <Actions hero={hero} outcome={outcome?.battle} onAgain={() => start()} onSetup={leave} />
      )}
      onBack={leave}
    />
  );
}

function Unknown(): ReactElement {
  const title = useBattleText()('unknown');
  useTitle(title);
  return (
    <Message mood="sad" title={title}>
      <ButtonLink tone="primary" to={HERO_PATHS.bestiary}>
        {useHeroText()('toMonsters')}
      </ButtonLink>
    </Message>
  );
}

/** An address that names no monster leads to the one that suits the hero. */
function ToNextMonster(): ReactElement {
  const { data, error, refetch } = useEndpoint('GET /api/app/bestiary');
  if (data) return <Navigate replace to={battlePath(MONSTERS_BY_KEY[data.next].id)} />;
  return error ? <ErrorNote error={error} onRetry={() => void refetch()} /> : <Loading />;
}

export default function BattlePage({ extras }: Props): ReactElement {
  const id = useSearchParams()[0].get('monster');
  const monster = MONSTERS.find((known) => known.id === id);
  if (!id) return <ToNextMonster />;
  if (!monster) return <Unknown />;
  return <WithHero>{(hero) => <Battles key={id} hero={hero} monster={monster} extras={extras} />}</WithHero>;
}
