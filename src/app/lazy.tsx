import {
  type ComponentType,
  createContext,
  createElement,
  type FunctionComponent,
  lazy,
  use,
} from 'react';

import type { Feature } from '@/store/feature';

const FORGET_FAILURE_MS = 500;

type Install = (features: Feature[]) => Promise<void>;

export const InstallContext = createContext<Install>(() =>
  Promise.reject(new Error('There is no store.')),
);

interface LazyModule<Props> {
  default: ComponentType<Props>;
  features: Feature[];
}

/** A page or a modal whose code, reducers, sagas and wording all arrive before it first renders. */
export function lazyWithFeatures<Props extends object>(
  load: () => Promise<LazyModule<Props>>,
): FunctionComponent<Props> {
  // Per store, since sagas run in one.
  const components = new WeakMap<Install, ComponentType<Props>>();

  function componentFor(install: Install): ComponentType<Props> {
    const component =
      components.get(install) ??
      lazy(async () => {
        try {
          const module = await load();
          await install(module.features);

          return { default: (props: Props) => createElement(module.default, props) };
        } catch (error) {
          // React remembers a failed load for good. Forgetting it, once shown, lets a retry succeed.
          setTimeout(() => components.delete(install), FORGET_FAILURE_MS);
          throw error;
        }
      });

    components.set(install, component);

    return component;
  }

  return function WithFeatures(props) {
    return createElement(componentFor(use(InstallContext)), props);
  };
}
