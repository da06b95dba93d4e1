import type { Catalog } from './language.ts';

const en = {
  description: 'serve the web app and games across two machines, and print the address',
  port: 'port to listen on; 0 picks a free one',
  host: 'address to listen on',
  lan: 'listen on the local network, and print that address with a QR code',
  publicUrl: 'the address that players use, behind an HTTPS proxy or tunnel',
  data: 'the folder for the database of games; by default, your data folder',
  perAddress: 'the connections, and the open games, that one address may have',
  noOpen: 'do not open a browser',

  running: (url: string) => `Stonefall is running at ${url}`,
  onNetwork: (url: string) => `On the local network: ${url}`,
  onInternet: (url: string) => `Public address: ${url}`,
  otherFile: (path: string) => `This server keeps its games in ${path}, apart from your other server’s.`,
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
  store: {
    damaged: (path: string) =>
      `${path} is damaged, or is not a Stonefall database. It has been left as it is.\nMove it away to start afresh, or choose another folder with --data.`,
    newer: (path: string) =>
      `${path} is from a newer Stonefall. It has been left as it is.\nUpdate Stonefall, or choose another folder with --data.`,
    'in-use': (path: string) => `Another server is using ${path}.\nStop it, or choose another folder with --data.`,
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
    host: '监听的地址',
    lan: '向局域网开放，并显示局域网地址和二维码',
    publicUrl: '位于 HTTPS 代理或隧道之后时，玩家访问的地址',
    data: '存放对局数据库的文件夹，缺省为你的数据文件夹',
    perAddress: '同一个地址最多可以有多少连接、多少未结束的对局',
    noOpen: '不自动打开浏览器',

    running: (url) => `Stonefall 已启动：${url}`,
    onNetwork: (url) => `局域网地址：${url}`,
    onInternet: (url) => `公网地址：${url}`,
    otherFile: (path) => `本服务器的对局保存在 ${path}，与你的另一个服务器分开。`,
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
    store: {
      damaged: (path) =>
        `${path} 已损坏，或不是 Stonefall 的数据库。文件未作改动。\n请把它移走后重新开始，或用 --data 换一个文件夹。`,
      newer: (path) => `${path} 来自更新版本的 Stonefall。文件未作改动。\n请更新 Stonefall，或用 --data 换一个文件夹。`,
      'in-use': (path) => `另一个服务器正在使用 ${path}。\n请停止它，或用 --data 换一个文件夹。`,
      'disk-full': (path) => `${path} 所在的磁盘已满，无法保存。\n请腾出空间。`,
      unwritable: (path, cause) =>
        `无法写入 ${path}：${cause}\n请确认你有该文件夹的权限、磁盘还有空间，或用 --data 换一个。`,
    },
  },
};
