// Draws the charts that Charts.java describes. Tooltips are drawn as text, never as HTML.
'use strict';

const COLOURS = ['#2f6fde', '#e8853a', '#2a9d78', '#c94f7c', '#7d5fd3', '#b59a1f', '#3aa6c9', '#6b7484'];
const BEFORE = '#8f99ab';
const VERDICTS = {pass: '#2a9d78', fail: '#d43f3f', undecided: '#d99a1f'};
const INK = '#1c2330';
const MUTED = '#5b6577';
const FAINT = '#e6eaf0';
const IS_NARROW = innerWidth <= 600;

const isMeasured = point => point.value !== undefined;
const lowOf = point => point.low ?? point.value;
const highOf = point => point.high ?? point.value;
const pointsOf = chart => chart.series.flatMap(series => series.points).filter(isMeasured);
const hasLegend = chart => chart.series.length > 1 || chart.series[0].name !== '';
const tip = (...lines) => lines.filter(Boolean).join('\n');

function colourOf(chart, index) {
  if (chart.verdict) return VERDICTS[chart.verdict];
  const isPair = ['before', 'without'].includes(chart.series[0].name);
  return isPair ? [BEFORE, COLOURS[0]][index] : COLOURS[index % COLOURS.length];
}

function figure(chart, value) {
  const digits = {maximumSignificantDigits: 7};
  return chart.percent ? (100 * value).toLocaleString('en', digits) + '%' : value.toLocaleString('en', digits);
}

function valueAxis(chart, more) {
  return {
    type: 'value', scale: true, splitNumber: IS_NARROW ? 3 : 5, axisLine: {show: false}, axisTick: {show: false},
    axisLabel: {color: MUTED, hideOverlap: true, formatter: value => figure(chart, value)},
    splitLine: {lineStyle: {color: FAINT}}, ...more,
  };
}

/** Pins an axis to the ends of its metric's range, wherever rounding outwards could pass them. */
function withinRange({floor, ceiling}) {
  const slack = ({min, max}) => (max - min || Math.abs(max) || 2) / 2;
  return {
    min: data => floor !== null && data.min - slack(data) <= floor ? floor : undefined,
    max: data => ceiling !== null && data.max + slack(data) >= ceiling ? ceiling : undefined,
  };
}

function labelAxis(labels, more) {
  return {
    type: 'category', data: labels, axisTick: {show: false}, axisLine: {lineStyle: {color: FAINT}},
    axisLabel: {color: INK, width: IS_NARROW ? 105 : 200, overflow: 'truncate'}, ...more,
  };
}

const named = name => ({name, nameLocation: 'middle', nameGap: 26, nameTextStyle: {color: MUTED}});

function rule(position, text) {
  return {
    silent: true, symbol: 'none', lineStyle: {color: MUTED, type: 'dashed'},
    label: {show: text !== '', formatter: text, position: 'insideEndTop', color: MUTED}, data: [position],
  };
}

/** Shades the range that a gate expects. An open end runs to the edge. */
function expected([least, most], inView) {
  return {
    type: 'custom', silent: true, z: 1, data: [[inView, 0]],
    renderItem: ({coordSys: {x, y, width, height}}, api) => {
      const from = least === null ? x : Math.max(x, api.coord([least, 0])[0]);
      const to = most === null ? x + width : Math.min(x + width, api.coord([most, 0])[0]);
      return {type: 'rect', shape: {x: from, y, width: to - from, height}, style: {fill: VERDICTS.pass, opacity: 0.12}};
    },
  };
}

/** A dot with whiskers for each estimate, and a diamond at the exact value. */
function intervals(chart) {
  const count = chart.series.length;
  const band = (chart.band ?? []).filter(end => end !== null);
  const isInRange = value => value >= (chart.floor ?? value) && value <= (chart.ceiling ?? value);
  const reach = pointsOf(chart).flatMap(point => [lowOf(point), highOf(point), point.exact ?? point.value]);
  const series = chart.series.map((line, index) => ({
    type: 'custom', name: line.name, color: colourOf(chart, index), encode: {x: [1, 2], y: 0},
    data: line.points.flatMap((point, row) => isMeasured(point) ? [[row, lowOf(point), highOf(point)]] : []),
    tooltip: {formatter: ({value: [row]}) => tip(chart.labels[row], line.name, line.points[row].text)},
    renderItem: (item, api) => {
      const point = line.points[api.value(0)];
      const x = value => api.coord([value, api.value(0)])[0];
      const y = api.coord([point.value, api.value(0)])[1] + (index - (count - 1) / 2) * 14;
      const colour = colourOf(chart, index);
      const stroke = (x1, y1, x2, y2) =>
        ({type: 'line', shape: {x1, y1, x2, y2}, style: {stroke: colour, lineWidth: 2, lineDash: point.tooFewEvents ? [3, 3] : undefined}});
      const [low, high] = [x(lowOf(point)), x(highOf(point))];
      // An end that capped trials leave open is an arrow's head.
      const end = (at, back, isOpen) => [-4, 4].map(up => stroke(at, y, isOpen ? at + back : at, y + up));
      const children = [
        stroke(low, y, high, y),
        ...end(low, 5, point.bound && point.bound !== 'at least'), ...end(high, -5, point.bound && point.bound !== 'at most'),
        {type: 'circle', shape: {cx: x(point.value), cy: y, r: 4.5}, style: {fill: colour}},
        {type: 'text', style: {x: high + 10, y, text: point.text, fill: MUTED, verticalAlign: 'middle', fontSize: 11}},
      ];
      if (point.exact !== undefined) {
        const at = x(point.exact);
        const points = [[at - 7, y], [at, y - 7], [at + 7, y], [at, y + 7]];
        children.push({type: 'polygon', shape: {points}, style: {fill: 'none', stroke: INK}});
      }
      return {type: 'group', children};
    },
  }));
  // An unseen series stretches the axis to all that must be in view, and carries the marks.
  series.push({
    type: 'scatter', symbolSize: 0, silent: true,
    data: [...reach, ...band.filter(isInRange), ...(chart.zero ? [0] : [])].map(value => [value, 0]),
    markLine: chart.zero ? rule({xAxis: 0}, '') : undefined,
  });
  if (chart.band) series.push(expected(chart.band, reach[0]));
  return {
    height: chart.labels.length * ((chart.labels.length > 12 ? 4 : 12) + 16 * count) + (hasLegend(chart) ? 60 : 36),
    grid: {right: Math.max(IS_NARROW ? 0 : 110, 20 + 6 * Math.max(...pointsOf(chart).map(point => point.text.length)))},
    xAxis: valueAxis(chart, withinRange(chart)), series,
    yAxis: labelAxis(chart.labels, {
      inverse: true, show: chart.labels[0] !== '' || chart.labels.length > 1,
      splitArea: {show: count > 1, areaStyle: {color: ['#f5f7fa', '#fff']}},
    }),
  };
}

function bars(chart) {
  return {
    height: 260,
    xAxis: labelAxis(chart.labels.map(label => label.split(' ')[0])), yAxis: valueAxis(chart, {scale: false}),
    series: chart.series.map((line, index) => ({
      type: 'bar', name: line.name, color: colourOf(chart, index), data: line.shares, barGap: 0, barCategoryGap: '15%',
      tooltip: {formatter: bar => tip(chart.labels[bar.dataIndex], line.name, (100 * bar.value).toPrecision(3) + '%')},
    })),
  };
}

/** A line for each series, in the band of its intervals, and dashed where the exact values run. */
function curve(chart) {
  const inPercent = chart.labels.every(label => String(label).endsWith('%'));
  const places = chart.labels.map(label => Number(inPercent ? String(label).slice(0, -1) : label));
  const isNumeric = places.every(Number.isFinite);
  const across = index => isNumeric ? places[index] : index;
  const series = chart.series.flatMap((line, index) => {
    const color = colourOf(chart, index);
    const points = line.points.map((point, at) => ({...point, x: across(at), label: chart.labels[at]}))
      .filter(isMeasured).sort((one, other) => one.x - other.x);
    const outline = [
      ...points.map(point => [point.x, lowOf(point)]), ...points.map(point => [point.x, highOf(point)]).reverse(),
    ];
    const exact = points.filter(point => point.exact !== undefined).map(point => [point.x, point.exact]);
    return [
      {
        type: 'line', name: line.name, color, symbol: 'circle', symbolSize: points.length > 60 ? 3 : 6, showAllSymbol: true,
        data: points.map(point => ({value: [point.x, point.value], ...(point.bound && {symbol: 'triangle', symbolSize: 11})})),
        tooltip: {formatter: ({dataIndex: at}) => tip(line.name, `${chart.across} = ${points[at].label}`, points[at].text)},
      },
      {
        type: 'custom', name: line.name, color, silent: true, data: outline,
        renderItem: (item, api) => item.dataIndex > 0 ? undefined :
          {type: 'polygon', shape: {points: outline.map(corner => api.coord(corner))}, style: {fill: color, opacity: 0.18}},
      },
      {type: 'line', name: line.name, color: INK, silent: true, symbol: 'none', lineStyle: {type: 'dashed', width: 1}, data: exact},
    ];
  });
  if (chart.target !== undefined) {
    series.push({
      type: 'scatter', symbolSize: 0, silent: true, data: [[across(0), chart.target]],
      markLine: rule({yAxis: chart.target}, 'target'),
    });
  }
  const name = inPercent ? `${chart.across} (%)` : chart.across;
  const numbers = valueAxis({}, {min: 'dataMin', max: 'dataMax', splitLine: {show: false}, ...named(name)});
  return {
    height: 290, grid: {bottom: 26},
    xAxis: isNumeric ? numbers : labelAxis(chart.labels, named(chart.across)), yAxis: valueAxis(chart, withinRange(chart)), series,
  };
}

function heat(chart) {
  // The colours span the intervals, so that mere noise does not look like a pattern.
  const [min, max] = [Math.min(...pointsOf(chart).map(lowOf)), Math.max(...pointsOf(chart).map(highOf))];
  const brief = value => figure(chart, Number(value.toPrecision(chart.percent && chart.labels.length > 7 ? 2 : 3)));
  const pointAt = ([column, row]) => chart.series[row].points[column];
  const cells = chart.series.flatMap((line, row) => line.points.flatMap((point, column) => isMeasured(point)
    ? [{value: [column, row, point.value], label: {color: point.value - min > 0.55 * (max - min) ? '#fff' : INK}}]
    : []));
  return {
    height: Math.max(290, 22 * chart.series.length + 70), legend: {show: false}, grid: {top: 26, bottom: 26},
    xAxis: labelAxis(chart.labels, named(chart.across)),
    yAxis: labelAxis(chart.series.map(line => line.name),
      {inverse: true, name: chart.down, nameLocation: 'start', nameGap: 8, nameTextStyle: {color: MUTED, align: 'left'}}),
    visualMap: {show: false, min, max: max > min ? max : min + 1, inRange: {color: ['#eef3fc', '#7fa6ec', '#173f8f']}},
    series: [{
      type: 'heatmap', data: cells, itemStyle: {borderColor: '#fff', borderWidth: 2},
      label: {show: chart.labels.length <= (IS_NARROW ? 6 : 11), fontSize: 11, formatter: ({value}) => (pointAt(value).bound ? '≥' : '') + brief(value[2])},
      tooltip: {formatter: ({value}) =>
        tip(chart.series[value[1]].name, `${chart.across} = ${chart.labels[value[0]]}`, pointAt(value).text)},
    }],
  };
}

const charts = JSON.parse(document.getElementById('charts').textContent);
const drawn = [...document.querySelectorAll('.chart')].map((element, index) => {
  const chart = charts[index];
  const {height, grid, ...option} = {intervals, bars, curve, heat}[chart.type](chart);
  if (chart.type !== 'heat' && chart.type !== 'bars' && pointsOf(chart).some(point => point.exact !== undefined)) {
    element.previousElementSibling.append(chart.type === 'curve' ? ' (dashed: exact)' : ' (◇ exact)');
  }
  if (chart.type === 'curve' && pointsOf(chart).some(point => point.bound)) {
    element.previousElementSibling.append(' (▲ at least)');
  }
  element.style.height = height + 'px';
  const canvas = echarts.init(element, null, {renderer: 'svg'});
  canvas.setOption({
    animation: false, aria: {enabled: true},
    tooltip: {renderMode: 'richText', confine: true},
    legend: {show: hasLegend(chart), type: 'scroll', itemWidth: 10, itemHeight: 10, itemGap: 16, top: 0, right: 0, icon: 'circle', data: chart.series.map(line => line.name)},
    grid: {containLabel: true, left: 16, right: 20, top: hasLegend(chart) ? 32 : 8, bottom: 4, ...grid},
    ...option,
  });
  return canvas;
});
const resize = () => drawn.forEach(canvas => canvas.resize());
addEventListener('resize', resize);
resize();
