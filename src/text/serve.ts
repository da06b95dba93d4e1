import type { Catalog } from './language.ts';

const en = {
  description: 'serve the web app and print its address',
  port: 'port to listen on; 0 picks a free one',
  host: 'address to listen on',
  lan: 'listen on the local network, and print that address with a QR code',
  noOpen: 'do not open a browser',

  running: (url: string) => `Stonefall is running at ${url}`,
  onNetwork: (url: string) => `On the local network: ${url}`,
  noNetwork: 'This machine is on no local network, so only its own browser can connect.',
  howToStop: 'Press Ctrl-C to stop.',

  badPort: 'Use a whole number from 0 to 65535.',
  emptyHost: 'Use an address or a name, such as 127.0.0.1.',
  notBuilt: 'The web app has not been built. Run "npm run build".',
  portInUse: (port: number) => `Port ${port} is in use. Choose another with --port, or let --port 0 pick a free one.`,
  portForbidden: (port: number) => `This user may not listen on port ${port}. Choose one above 1023 with --port.`,
  foreignHost: (host: string) => `"${host}" is not an address of this machine. Leave out --host, or use --lan.`,
  cannotListen: (cause: string) => `The server could not start: ${cause}`,
};

export const serveText: Catalog<typeof en> = {
  en,
  zh: {
    description: '启动网页版并显示访问地址',
    port: '监听的端口；填 0 则自动选择空闲端口',
    host: '监听的地址',
    lan: '向局域网开放，并显示局域网地址和二维码',
    noOpen: '不自动打开浏览器',

    running: (url) => `Stonefall 已启动：${url}`,
    onNetwork: (url) => `局域网地址：${url}`,
    noNetwork: '本机没有连接局域网，只能用本机的浏览器访问。',
    howToStop: '按 Ctrl-C 停止。',

    badPort: '请填 0 到 65535 之间的整数。',
    emptyHost: '请填地址或主机名，例如 127.0.0.1。',
    notBuilt: '网页版尚未构建，请先运行“npm run build”。',
    portInUse: (port) => `端口 ${port} 已被占用。请用 --port 换一个，或用 --port 0 自动选择。`,
    portForbidden: (port) => `当前用户无权监听端口 ${port}。请用 --port 选一个大于 1023 的端口。`,
    foreignHost: (host) => `“${host}”不是本机的地址。请去掉 --host，或改用 --lan。`,
    cannotListen: (cause) => `服务器无法启动：${cause}`,
  },
};
