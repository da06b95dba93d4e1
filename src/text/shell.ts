import type { Catalog } from './language.ts';

const en = {
  home: 'Stonefall home',
  pages: { lab: 'Tetris lab', gomoku: 'Gomoku', study: 'Study' },
  menu: 'Menu',
  copy: 'Copy',
  copied: 'Copied',
  otherLanguage: '中文',
  useLightTheme: 'Use the light theme',
  useDarkTheme: 'Use the dark theme',
  loading: 'Loading…',
  notFound: 'Nothing is wired to this address',
  notFoundDetail: 'The link may be mistyped or out of date.',
  goHome: 'Go to the games',
  pageFailed: 'This page could not be shown',
  pageUnreachable: 'Its code did not load. Check the connection, or that the server is still running.',
  reload: 'Reload',
  dismiss: 'Dismiss',
  storage: {
    blocked: 'This browser blocks storage. You can play, but games and settings will be gone after a reload.',
    full: 'This browser’s storage is full. You can play, but changes will be gone after a reload.',
    damaged: 'A saved game or setting could not be read, so it was set aside and a fresh one is in use.',
    newer: 'A newer Stonefall saved data here. It is left untouched, so changes will be gone after a reload.',
  },
};

export const shellText: Catalog<typeof en> = {
  en,
  zh: {
    home: 'Stonefall 首页',
    pages: { lab: '方块实验室', gomoku: '五子棋', study: '打谱' },
    menu: '菜单',
    copy: '复制',
    copied: '已复制',
    otherLanguage: 'EN',
    useLightTheme: '切换到浅色主题',
    useDarkTheme: '切换到深色主题',
    loading: '正在加载…',
    notFound: '这个地址没有接线',
    notFoundDetail: '链接可能输错了，或者已经失效。',
    goHome: '回到首页',
    pageFailed: '页面无法显示',
    pageUnreachable: '页面代码加载失败。请检查网络，并确认服务器仍在运行。',
    reload: '重新加载',
    dismiss: '知道了',
    storage: {
      blocked: '浏览器禁用了本地存储。可以照常玩，但刷新后棋局和设置不会保留。',
      full: '浏览器的存储空间已满。可以照常玩，但刷新后新的改动不会保留。',
      damaged: '保存的棋局或设置已损坏，无法读取，现已重新开始；原数据另行保留。',
      newer: '这里有新版 Stonefall 保存的数据。为免覆盖它，本次的改动在刷新后不会保留。',
    },
  },
};
