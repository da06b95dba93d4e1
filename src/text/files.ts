import type { Catalog } from './language.ts';

const en = {
  cannotRead: (path: string, cause: string) => `Cannot read ${path}: ${cause}.`,
  cannotWrite: (path: string, cause: string) =>
    `Cannot write ${path}: ${cause}.\nPut that right, or choose another place.`,
  standardOutput: 'to standard output',
  isInput: (path: string) => `${path} is the input, which the output would replace. Choose another file.`,
  namedTwice: (path: string) => `Two outputs would go to ${path}. Give them different files.`,
  tooLarge: (megabytes: number) => `it is larger than the limit of ${megabytes} MB`,
  causes: {
    ENOENT: 'there is no such file or folder',
    ENOTDIR: 'a part of the path is not a folder',
    EISDIR: 'it is a folder',
    EEXIST: 'it is a file, not a folder',
    EACCES: 'permission is denied',
    EPERM: 'permission is denied',
    EROFS: 'the disk is read-only',
    ENOSPC: 'the disk is full',
    EDQUOT: 'your share of the disk is full',
    EFBIG: 'the file would be larger than is allowed',
    EBADF: 'it is not open for that',
    ELOOP: 'its links go round in a circle',
    PROTECTED: 'it is write-protected',
    ENAMETOOLONG: 'the name is too long',
  },
};

export const filesText: Catalog<typeof en> = {
  en,
  zh: {
    cannotRead: (path, cause) => `无法读取 ${path}：${cause}。`,
    cannotWrite: (path, cause) => `无法写入 ${path}：${cause}。\n请解决这个问题，或换一个位置。`,
    standardOutput: '标准输出',
    isInput: (path) => `${path} 是输入文件，输出会覆盖它。请换一个文件。`,
    namedTwice: (path) => `有两项输出都要写入 ${path}。请为它们指定不同的文件。`,
    tooLarge: (megabytes) => `文件超过了 ${megabytes} MB 的上限`,
    causes: {
      ENOENT: '文件或文件夹不存在',
      ENOTDIR: '路径中有一段不是文件夹',
      EISDIR: '这是一个文件夹',
      EEXIST: '这是一个文件，不是文件夹',
      EACCES: '没有权限',
      EPERM: '没有权限',
      EROFS: '磁盘是只读的',
      ENOSPC: '磁盘已满',
      EDQUOT: '磁盘配额已用完',
      EFBIG: '文件会超过允许的大小',
      EBADF: '它没有以这种方式打开',
      ELOOP: '符号链接形成了循环',
      PROTECTED: '文件是只读的',
      ENAMETOOLONG: '名称过长',
    },
  },
};
