import type { Words } from '../entry.ts';

export const VENUES = {
  riverside: ['Riverside Hall, Shanghai', '上海 临江馆'],
  depot: ['North Depot, Beijing', '北京 北栈艺术中心'],
  harbour: ['Harbour Rooms, Hong Kong', '香港 泊岸空间'],
  saltHouse: ['Salt House, Ningbo', '宁波 盐仓画廊'],
  reed: ['Reed Wharf Cultural Hall, Nantong', '南通 芦埠文化馆'],
  flat: ['A private flat, Shanghai', '上海 一处私人住宅'],
  kiln: ['Seventh Kiln, Jingdezhen', '景德镇 第七窑'],
  banyan: ['Banyan Yard Museum, Guangzhou', '广州 榕庭美术馆'],
  cloudGate: ['Mist Terrace Museum, Chengdu', '成都 雾台美术馆'],
  eastbank: ['Eastbank Library, Suzhou', '苏州 东岸图书馆'],
  pump: ['Pump House Nine, Rotterdam', '鹿特丹 九号泵房'],
  weberhof: ['Kunstraum Garnspeicher, Leipzig', '莱比锡 纱库艺术空间'],
  ropewalk: ['Netloft Gallery, Glasgow', '格拉斯哥 网阁画廊'],
  meridien: ['Maison des Marées, Marseille', '马赛 潮汐之家'],
  hakari: ['Hakari Annex, Kyoto', '京都 秤别馆'],
  granary: ['Slate Granary, Seoul', '首尔 石板仓'],
  fog: ['Foghorn Institute, Vancouver', '温哥华 雾笛艺术中心'],
} satisfies Record<string, Words>;

/** Curators and critics. */
export const PEOPLE = {
  shen: ['Shen Yanqiao', '沈砚桥'],
  luo: ['Luo Weizhou', '罗苇舟'],
  gu: ['Gu Tinglan', '顾汀澜'],
  qiu: ['Qiu Shuoyan', '裘朔言'],
  marit: ['Marit Oosterlind', '玛丽特·奥斯特林德'],
  ines: ['Inès Valcourbe', '伊内丝·瓦尔库布'],
  tom: ['Tobias Wrenfield', '托拜厄斯·伦菲尔德'],
  artist: ['the artist', '艺术家'],
  pupils: ['the pupils of Salt Lane Primary School', '盐巷小学的学生'],
} satisfies Record<string, Words>;

export const PRESSES = {
  studio: ['Cross Studio', '十字工作室'],
  sandbar: ['Sandbar Press, Shanghai', '沙洲书局（上海）'],
  plumbline: ['Slackwater Editions, Glasgow', '平潮出版社（格拉斯哥）'],
  inkstone: ['Half Inkstone Books, Beijing', '半砚书坊（北京）'],
  raster: ['Uitgeverij Peilschaal, Rotterdam', '水尺出版社（鹿特丹）'],
} satisfies Record<string, Words>;
