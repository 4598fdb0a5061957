import { Stage } from '../../iso/stage.ts';
import { loadRemarkFont } from './remarks.ts';
import type { Scene, SceneOptions } from './scene.ts';
import { StagedZoo } from './staged-zoo.ts';

export async function createScene(options: SceneOptions): Promise<Scene> {
  const [stage] = await Promise.all([Stage.open(options.host), loadRemarkFont()]);
  return new StagedZoo(stage, options);
}
