import 'pixi.js/unsafe-eval';
import { CanvasRenderer, type Renderer, Ticker, WebGLRenderer } from 'pixi.js';

const SOFTWARE_GL = /swiftshader|llvmpipe|softpipe|software|basic render/i;

/** WebGL that is emulated on the processor is several times slower than a plain canvas. */
export function hasGpu(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const names = gl.getExtension('WEBGL_debug_renderer_info');
  const name = String(gl.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !SOFTWARE_GL.test(name);
}

export async function createRenderer(gpu: boolean): Promise<Renderer> {
  // Pixi's own ticker would wake the page on every frame, even for a scene that stands still.
  Ticker.system.autoStart = false;
  const renderer = gpu ? new WebGLRenderer() : new CanvasRenderer();
  try {
    // Scenes cover the whole screen and read their own pointers, so clearing and Pixi's events are left out.
    await renderer.init({
      width: 1,
      height: 1,
      antialias: false,
      clearBeforeRender: false,
      skipExtensionImports: true,
    });
  } catch (error) {
    if (gpu) return createRenderer(false);
    throw error;
  }
  renderer.canvas.dataset.renderer = renderer.name;
  return renderer;
}
