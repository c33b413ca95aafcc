import 'react-leaflet-cluster/dist/assets/MarkerCluster.css';

import { latLng, type LeafletEventHandlerFnMap, type Map as LeafletMap } from 'leaflet';
import { Maximize } from 'lucide-react';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { CircleMarker, Marker } from 'react-leaflet';
import MarkerClusterGroup from 'react-leaflet-cluster';

import { useTenant } from '@/store/hooks';
import { IconButton } from '@/ui/Button';
import { BaseMap } from '@/ui/map/BaseMap';
import { clusterIcon, PIN } from '@/ui/map/pins';
import type { Pin } from '@contract/api/discovery';
import { CLUSTER_RADIUS, PREVIEW_ZOOM } from '@contract/projection';

import styles from './HomeMap.module.css';
import { PinCard } from './PinCard';
import type { Position } from './use-position';

const pointOf = (pin: Pin): Position => [pin.location_lat, pin.location_lng];

const metresBetween = (position: Position, pin: Pin) => latLng(position).distanceTo(pointOf(pin));

/** In pixels: what the buttons take, and what the card of a place does. */
const MARGINS = { buttons: 48, card: 165 };

function frame(map: LeafletMap | null, points: Position[], below = MARGINS.buttons): void {
  if (points.length === 0) return;

  map?.fitBounds(points, {
    paddingTopLeft: [MARGINS.buttons, MARGINS.buttons],
    paddingBottomRight: [MARGINS.buttons, below],
    maxZoom: 11,
  });
}

interface Props {
  pins: Pin[];
  position: Position | undefined;
  height: number;
  takesFocus: boolean;
}

export default function LiveMap({ pins, position, height, takesFocus }: Props) {
  const { t } = useTranslation('discovery');
  const settings = useTenant().map;
  const [map, setMap] = useState<LeafletMap | null>(null);
  const [choice, setChoice] = useState<{ pinId: number; marker?: HTMLElement }>();
  const chosen = pins.find(({ id }) => id === choice?.pinId);

  useEffect(() => {
    if (takesFocus) map?.getContainer().focus();
  }, [map, takesFocus]);

  const showNearest = useEffectEvent((from: Position) => {
    const [nearest] = pins.toSorted(
      (one, other) => metresBetween(from, one) - metresBetween(from, other),
    );

    frame(map, nearest ? [from, pointOf(nearest)] : [from], MARGINS.card);
    map?.whenReady(() => setChoice(nearest && { pinId: nearest.id }));
  });

  useEffect(() => {
    if (map && position) showNearest(position);
  }, [map, position]);

  // A marker that is given a new position is clustered afresh, and loses the focus.
  const markers = useMemo(
    () =>
      pins.map((pin) => {
        const handlers: LeafletEventHandlerFnMap = {
          click: ({ target }) => setChoice({ pinId: pin.id, marker: target.getElement() }),
          keypress({ target, originalEvent }) {
            if (!['Enter', ' '].includes(originalEvent.key)) return;

            originalEvent.preventDefault();
            target.fire('click');
          },
        };

        return (
          <Marker
            key={pin.id}
            position={pointOf(pin)}
            icon={PIN}
            title={pin.title}
            eventHandlers={handlers}
          />
        );
      }),
    [pins],
  );

  function close() {
    (choice?.marker?.isConnected ? choice.marker : map?.getContainer())?.focus();
    setChoice(undefined);
  }

  const showAll = (
    <IconButton
      icon={Maximize}
      size="sm"
      variant="outline"
      label={t('map.showAll')}
      onClick={() => frame(map, pins.map(pointOf))}
    />
  );

  return (
    <>
      <BaseMap
        label={t('map.keys')}
        settings={settings}
        height={height}
        zoom={PREVIEW_ZOOM}
        buttons={showAll}
        onReady={setMap}
      >
        <MarkerClusterGroup
          maxClusterRadius={CLUSTER_RADIUS}
          showCoverageOnHover={false}
          // So that Tab reaches those out of sight too.
          removeOutsideVisibleBounds={false}
          iconCreateFunction={(cluster: { getChildCount(): number }) =>
            clusterIcon(
              cluster.getChildCount(),
              t('map.cluster', { places: cluster.getChildCount() }),
            )
          }
          // A cluster that opens disappears, and would take the focus with it.
          onKeypress={() => map?.getContainer().focus()}
        >
          {markers}
        </MarkerClusterGroup>

        {position && (
          <CircleMarker center={position} radius={7} interactive={false} className={styles.me} />
        )}
      </BaseMap>

      {chosen && (
        <PinCard
          key={chosen.id}
          pin={chosen}
          metres={position && metresBetween(position, chosen)}
          onClose={close}
        />
      )}
    </>
  );
}
