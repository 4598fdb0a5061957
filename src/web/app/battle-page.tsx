import type { ReactElement } from 'react';
import BattlePage from '../combat/battle/battle-page.tsx';
import { BattleNews } from '../quests/battle-news.tsx';

export default function BattleWithQuests(): ReactElement {
  return <BattlePage extras={({ quests = [] }) => <BattleNews news={quests} />} />;
}
