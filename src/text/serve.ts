import type { Catalog } from './language.ts';

const en = {
  description: 'serve the web app and games across two machines, and print the address',
  port: 'port to listen on; 0 picks a free one',
  host: 'address to listen on, for anyone who can reach it',
  lan: 'serve the local network only, and print its address with a QR code',
  publicUrl: 'the address that players use, behind an HTTPS proxy or tunnel',
  data: 'the folder for the database of games; by default, your data folder',
  perAddress: 'the connections, and the open games, that one address may have',
  noOpen: 'do not open a browser',

  running: (url: string) => `Stonefall is running at ${url}`,
  onNetwork: (url: string) => `On the local network: ${url}`,
  onInternet: (url: string) => `Public address: ${url}`,
  noNetwork: 'This machine is on no local network, so only its own browser can connect.',
  howToStop: 'Press Ctrl-C to stop.',

  emptyHost: 'Use an address or a name, such as 127.0.0.1.',
  badPublicUrl: 'Give the whole address, such as https://games.example.org/.',
  emptyFolder: 'Name a folder.',
  badPerAddress: 'Use a whole number from 1.',
  notBuilt: 'The web app has not been built. Run "npm run build".',
  portInUse: (port: number) => `Port ${port} is in use. Choose another with --port, or let --port 0 pick a free one.`,
  portForbidden: (port: number) => `This user may not listen on port ${port}. Choose one above 1023 with --port.`,
  foreignHost: (host: string) => `"${host}" is not an address of this machine. Leave out --host, or use --lan.`,
  cannotListen: (cause: string) => `The server could not start: ${cause}`,
  damagedGame: (code: string, path: string) =>
    `Game ${code} in ${path} is damaged, and cannot be opened. Its row is kept, and the other games go on.`,
  strays: {
    gathered: (games: number, path: string, keptAs: string) =>
      `The games of another file (${games}) have been added to ${path}. That file is kept as ${keptAs}.`,
    rescued: (games: number, path: string, keptAs: string) =>
      `A database was empty or missing. The games in its log (${games}) have been recovered into ${path}; any others are lost. The log is kept as ${keptAs}.`,
    inUse: (path: string) =>
      `An older Stonefall is using ${path}. Stop it and start this again, to have its games here.`,
    unreadable: (path: string) => `${path} cannot be read, so its games are not served. It has been left as it is.`,
  },
  store: {
    damaged: (path: string) =>
      `${path} is damaged, or is not a Stonefall database. It has been left as it is.\nMove it away to start afresh, or choose another folder with --data.`,
    newer: (path: string) =>
      `${path} is from a newer Stonefall. It has been left as it is.\nUpdate Stonefall, or choose another folder with --data.`,
    'in-use': (path: string) =>
      `Another program, such as an older Stonefall, has locked ${path}.\nStop it, or choose another folder with --data.`,
    'disk-full': (path: string) => `The disk that holds ${path} is full, so nothing can be saved.\nMake room on it.`,
    unwritable: (path: string, cause: string) =>
      `Cannot write ${path}: ${cause}\nCheck that the folder is yours and that the disk has room, or choose another with --data.`,
  },
};

export const serveText: Catalog<typeof en> = {
  en,
  zh: {
    description: '启动网页版和联机对弈服务，并显示访问地址',
    port: '监听的端口；填 0 则自动选择空闲端口',
    host: '监听的地址；能访问该地址的人都可以连接',
    lan: '只向局域网开放，并显示局域网地址和二维码',
    publicUrl: '位于 HTTPS 代理或隧道之后时，玩家访问的地址',
    data: '存放对局数据库的文件夹，缺省为你的数据文件夹',
    perAddress: '同一个地址最多可以有多少连接、多少未结束的对局',
    noOpen: '不自动打开浏览器',

    running: (url) => `Stonefall 已启动：${url}`,
    onNetwork: (url) => `局域网地址：${url}`,
    onInternet: (url) => `公网地址：${url}`,
    noNetwork: '本机没有连接局域网，只能用本机的浏览器访问。',
    howToStop: '按 Ctrl-C 停止。',

    emptyHost: '请填地址或主机名，例如 127.0.0.1。',
    badPublicUrl: '请填完整的地址，例如 https://games.example.org/。',
    emptyFolder: '请指定一个文件夹。',
    badPerAddress: '请填不小于 1 的整数。',
    notBuilt: '网页版尚未构建，请先运行“npm run build”。',
    portInUse: (port) => `端口 ${port} 已被占用。请用 --port 换一个，或用 --port 0 自动选择。`,
    portForbidden: (port) => `当前用户无权监听端口 ${port}。请用 --port 选一个大于 1023 的端口。`,
    foreignHost: (host) => `“${host}”不是本机的地址。请去掉 --host，或改用 --lan。`,
    cannotListen: (cause) => `服务器无法启动：${cause}`,
    damagedGame: (code, path) => `${path} 中的对局 ${code} 已损坏，无法打开。该行数据已保留，其他对局不受影响。`,
    strays: {
      gathered: (games, path, keptAs) => `另一个文件中的 ${games} 局棋已并入 ${path}。原文件保留为 ${keptAs}。`,
      rescued: (games, path, keptAs) =>
        `有一个数据库为空或已丢失。其日志中的 ${games} 局棋已恢复到 ${path}，其余的无法找回。日志保留为 ${keptAs}。`,
      inUse: (path) => `旧版 Stonefall 正在使用 ${path}。请停止它再重新启动本程序，其中的对局才会并入。`,
      unreadable: (path) => `无法读取 ${path}，其中的对局暂不可用。文件未作改动。`,
    },
    store: {
      damaged: (path) =>
        `${path} 已损坏，或不是 Stonefall 的数据库。文件未作改动。\n请把它移走后重新开始，或用 --data 换一个文件夹。`,
      newer: (path) => `${path} 来自更新版本的 Stonefall。文件未作改动。\n请更新 Stonefall，或用 --data 换一个文件夹。`,
      'in-use': (path) => `另一个程序（例如旧版 Stonefall）锁住了 ${path}。\n请停止它，或用 --data 换一个文件夹。`,
      'disk-full': (path) => `${path} 所在的磁盘已满，无法保存。\n请腾出空间。`,
      unwritable: (path, cause) =>
        `无法写入 ${path}：${cause}\n请确认你有该文件夹的权限、磁盘还有空间，或用 --data 换一个。`,
    },
  },
};
