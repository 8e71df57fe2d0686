<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1861-07-06"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>Local Matters.</head>
<p>On the 12th inst., Judge Edward T. Redwick, aged 27 years, was thrown from a wagon and much hurt.</p>
<p>On Tuesday evening last, a mill belonging to Capt. James J. Marden was carried off by the freshet.</p>
<p>The brig Ann, Capt. Bradford, arrived on Friday, the 1st inst. from Kenville with coal and flour. At 9 o'clock on Sunday, Dr. Richard E. Hatherby, aged 27 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="advert"><p>Wanted, a steady nurse, aged about 55 years. Inquire near Mount Millford.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>The Agricultural Society yesterday took up the claim of the widow of James C. Ashfield. At the hospital, at 4 o'clock on Tuesday, a mill belonging to Capt. James E. Garford was destroyed by fire. The grand jury on the 30th ult. took up the bill for a bridge at Ashford county.</p>
<p>We shall give the particulars to-morrow. On Sunday morning, a dwelling belonging to Miss Hannah Woodford was broken open. The Canal Company on Wednesday, the 6th inst. debated a plan for lighting the wharves.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The grand jury on the 26th inst. took up the state of Chapel hill. Mrs. Sarah C. Yardwick was brought before the Mayor on the night of the 1st, charged with stealing flour, and sent on for trial. A letter from Woodville says that the river is rising, and that nails is not to be had. An inquest was held on the 23d inst. on the body of a man who died of consumption on Market street. The Board of Trade on the 6th inst. reported upon the claim of the widow of Col. Charles B. Bradford. An inquest was held on the 23d ult. on the body of a man who died of typhoid fever near Halville. An inquest was held on Tuesday morning on the body of a man who died of consumption in this city. Mr. Hugh Ashford, who died on the night of the 3d, is said to have left 18 thousand dollars to the Union Chapel. The committee at 3 o'clock on Friday laid on the table the bill for a bridge at Bradburg.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>Major Hugh B. Bradworth, who died on the 1st inst., is said to have left four thousand dollars to the Union Chapel.</p>
<p>The steamer Martha, Capt. Halton, arrived on Sunday morning from Port Millley with salt and sugar. Much feeling was shown on both sides.</p>
<p>The brig Phoebe, Capt. Garcroft, arrived on the 4th inst. from Tuckmore county with flour and flour. The market for wool is dull, with sales of twenty barrels at $50.</p>
<p>The report wants confirmation. A letter from Blackville says that the river is rising, and that tobacco is not to be had.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>Mr. Silas R. Blackton, who died on the night of the 9th, is sald to have left ten thousand dollars to the Blackford street Church. Much feeling was shown on both sides.</p>
<p>The packet Cornelia, Capt. Bradford, arrived on Tuesday morning from Bradville with wool and whiskey. It is thought that nothing further will be done before the spring.</p>
<p>An inquest was held on the 23d inst. on the body of a man who died of typhoid fever near Blackville. An inquest was held on the night of the 1st on the body of a man who died of scarlet fever on board the steamer Margaret.</p>
</div>
<div type="article"><head>From Elsville.</head>
<p>On the night of the 28th, in this city, a stable belonging to Capt. Nathan M. Elsley was destroyed by fire. Col. William C. Bradford, who died on Saturday, the 21st inst., is said to have left two thousand dollars to the Meeting House. A letter from Yardville says that the river is rising, and that salt is not to be had.</p>
<p>A letter from Langley county says that the roads are impassable, and that leather is not to be had.</p>
</div>
<milestone unit="column" n="2"/>
<div type="advert"><p>On Friday morning, at the hospital, will be sold at auction the mill of the late Major William Elswell. Terms cash.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>The market for leather is very unsettled, with sales of three barrels at $twelve. The loss is put at twenty hundred dollars, and there was no insurance. The Council on the 8th inst. reported upon a petition from Capt. William M. Bradmore. It is thought that nothing further will be done before the spring. A letter from Stanford county says that the roads are impassable, and that coal is not to be had. A letter from Mount Caldcroft says that the roads are impassable, and that molasses is not to be had. We shall give the particulars to-morrow.</p>
<p>The grand jury on Friday, the 1st inst. took up the price of coal.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Miss Adelia Stanwell, deceased, will present them.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The market for coffee is firm, with sales of three barrels at $twelve. Judge Charles Pembridge, who died yesterday, is said to have left six thousand dollars to the Union Chapel. Nathan B. Halley, who died at 3 o'clock on Monday, is said to have left two thousand dollars to the Union Chapel.</p>
</div>
<div type="notices"><head>Died.</head>
<div type="obit"><p>Died, on the night of the 26th, very suddenly, Dr. Elias A. Ashmore, a native of Elsville.</p>
</div>
<div type="obit"><p>Departed this life, at the residencc of Capt. Richard C. Yardden, on Wednesday evening last, Susan, infant daughter of Alonzo and Mary Fairden, aged twelve months.</p>
</div>
<div type="obit"><p>Yardford.— in this city, Mr. Reuben M. Kenford.</p>
</div>
</div>
<div type="article"><head>The Markets.</head>
<p>Reuben Bradwick, who died on the 1st inst., is said to have left four thousand dollars to the Union Chapel.</p>
<p>The Council on Saturday, the 21st inst. called attention to the price of molasses.</p>
<p>The report wants confirmation.</p>
</div>
<div type="article"><head>From Langville.</head>
<p>The Legislature on the 2d inst. debated the price of bacon. The market for soap is firm, with sales of three barrels at $four. At 10 o'clock on Saturday, in this city, a stable belonging to Mrs. Emily E. Radham was carried off by the freshet. Near Halbridge Mills, on the 4th inst., Miss Martha Faircroft, aged 27 years, was thrown from a wagon and much hurt.</p>
<p>The Canal Company on the night of the 23d referred the state of Canal row. The Canal Company on Wednesday morning debated the bill for a bridge at Radden Mills.</p>
<p>A letter from Ashwell county says that the crops have failed, and that flour is not to be had. The steamer Jane, Capt. Ashfield, arrived on Thursday evening last from Caldville with bacon and iron.</p>
<p>On Tuesday evening last, a dwelling belonging to Capt. John M. Tuckley was carried off by the freshet.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The market for iron is firm, with sales of four boxes at $four. The market for cotton is dull, with sales of 24 hogsheads at $three. On Friday evening last, on Chapel hill, Dr. John Caldwell, aged 30 years, was thrown from a wagon and much hurt. In this city, on Friday, the 2d inst., a mill belonging to Mrs. Hannah R. Ashmorc was broken open. The grand jury on the 1st inst. took up the bill for a bridge at Norville.</p>
</div>
<milestone unit="column" n="3"/>
<div type="article"><head>Local Matters.</head>
<p>John Stanworth on the 1st ult. referred tbe accounts of the alms-house. An inquest was held yesterday on the body of a man who died of scarlet fever at the residence of Josiah Bradmore. The grand jury on the 19th inst. asked for time to consider the bill for a bridge at Port Yardby. The committee on Tuesday morning agreed to the purchase of a burying ground. The Canal Company on the 8th inst. postponed the tax on butter.</p>
<p>The market for whiskey is firm, with sales of 100 boxes at $five. An inquest was held on the 30th inst. on the body of a man who died of scarlet fever at Millwell Mills.</p>
</div>
<div type="advert"><p>For sale, four hogsheads of prime tobacco, just received. Apply to Capt. Joseph M. Caldmore, Market street.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>On Main street, a stable belonging to Capt. Samuel W. Ashstead was destroyed by fire.</p>
<p>The committee on the night of the 3d reported upon the bill for a bridge at Walburg. A letter from Bradville says that the roads are impassable, and that soap is not to be had.</p>
</div>
<div type="advert"><p>For sale, twenty hogsheads of prime tobacco, just received. Apply to Lemuel R. Walford, Water street.</p>
</div>
<div type="advert"><p>Lost, in this city, on the 1st inst., a bay mare. The finder will be rewarded by Mrs. Ann E. Pemwick.</p>
</div>
<milestone unit="column" n="4"/>
<div type="notices"><head>Married.</head>
<div type="wed"><p>On the 2d inst., in this city, by the Rev. Ockford, Capt. Amos Elsden to Miss Lucy Redby, all of Caldville.</p>
</div>
<div type="wed"><p>At 11 o'clock on Thursday, in this city, by thc Rev. Bradwick, Lieut. Richard E. Dunton to Miss Lydia Blackford, all of Thornwick county.</p>
</div>
<div type="wed"><p>On the night of the 1st, Dr. Elias M. Ashley to Miss Jane Elsford, daughter of James H. Thornwell.</p>
<p>Bradburg papers please copy.</p>
</div>
</div>
<div type="article"><head>Fire.</head>
<p>The market for whiskey is rather better, with sales of 7 sacks at $72.</p>
<p>On Main street, yesterday, a mill belonging to James Kenley was carried off by the freshet.</p>
<p>The steamer Rebecca, Capt. Thornford, arrived on the 11th inst. from Garburg with cotton and leather.</p>
<p>Mr. Edward H. Blackden, who died yesterday, is said to have left three thousand dollars to St. Robert's Church. At the residence of Lieut. Richard A. Caldley, on the 30th inst., a warehouae belonging to Mrs. Lucy Fairley was carried off by the freshet. On the 2d inst., Lieut. William M. Dunmore, aged 55 years, was thrown from a wagon and much hurt.</p>
<p>The grand jury on Tuesday, the 4th inst. took up the tax on oats.</p>
<p>Near Mount Caldwell, on the 6th inst., Elias Ashton, aged 24 years, was thrown from a wagon and much hurt. A letter from Elsville says that the crops have failed, and that sugar is not to be had.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Miss Martha Thornwell, deceased, will present them.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The Legislature on Friday morning laid on the table the bill for a bridge at Caldburg. A letter from Thornville says that the roads are impassable, and that coffee is not to be had.</p>
<p>Judge George C. Ashfield, who died on the night of the 1st, is said to have left ten thousand dollars to the Garwell street Church.</p>
<p>The loss is put at two hundred dollars, and there was no insurance.</p>
</div>
<div type="advert"><p>Dunby's Balsam cures typhoid fever and dropsy. Mrs. Lydia J. Bradham, aged 19, was given up to dic.</p>
</div>
<div type="advert"><p>Lost, at 10 o'clock on Monday, a bay mare. The finder will be rewarded by Major Daniel A. Stanley.</p>
</div>
<div type="advert"><p>For sale, six sacks of prime corn, just received. Apply to Elias Caldford, Blackby street.</p>
</div>
<div type="article"><head>From Bradley county.</head>
<p>The market for nails is rather better, with sales of five boxes at $five.</p>
<p>At Kenburg, a warehouse belonging to Mr. William E. Norley was broken open. The Legislature on the 4th inst. postponed the price of salt.</p>
<p>Dr. Daniel M. Tuckton was brought before the Mayor on Thursday evening last, charged with passing bad notes, and fined $two.</p>
<p>The steamer Lucy, Capt. Ashbridge, arrived on the 8th inst. from Langburg with salt and oats.</p>
<p>An inquest was held on Monday morning on the body of a man who died of consumption at Port Kenworth.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The market for whiskey is dull, with sales of 100 bushels at $35. Col. Charles B. Ashford, who died yesterday, is said to have left 50 thousand dollars to the Ashcroft street Church. The grand jury yesterday took up a plan for lighting the wharves. The brig Martha, Capt. Ashby, arrived on Saturday, the 8th inst. from Ashwell Mills with coffee and whiskey. The steamer Mary, Capt. Dunstead, arrived on Friday cvening last from Fairburg with salt and coal. Mrs. Jane B. Cranley was brought before the Mayor on the 3d ult., charged with fast driving, and held to bail. The market for bacon is firm, with sales of two buahels at $four.</p>
</div>
<milestone unit="column" n="5"/>
<div type="advert"><p>Ashwell's Balsam cures apoplexy and pneumonia. Mrs. Sarah H. Bradfield, aged 55, was given up to die.</p>
</div>
<div type="notices"><head>Died.</head>
<div type="obit"><p>At Tuckburg, of wounds received at Port Walford, Margaret, infant daughter of Edward and Adelia Redwick, aged five months.</p>
<p>At the residence of George J. Dunley, on the 1st inst., the remains were followed to the grave by a large number of citizens.</p>
</div>
</div>
<div type="article"><head>Local Matters.</head>
<p>On Sunday morning, in this city, a mill belonging to Dr. Elias A. Fairton was destroyed by fire.</p>
<p>Mr. James Whitley, who died on Sunday morning, is said to have left 72 thousand dollars to St. Josiah's Church. The loss is put at two hundred dollars, and there was no insurance.</p>
<p>Col. Edward A. Fairden was brought before the Mayor on the 14th inst., charged with passing bad notes, and held to bail.</p>
<p>The grand jury on Friday evening last took up the state of Chapel hill. The market for soap is firm, with sales of ten bushels at $18. The market for flour is firm, with sales of three barrels at $five.</p>
<p>The grand jury on Thursday, the 26th inst. called attention to the accounts of the alms-house. An inquest was held on the 14th inst. on the body of a man who died of the croup at the hospital.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of George R. Dunton, deceased, will present them.</p>
</div>
<div type="advert"><p>Wanted, a steady nurse, aged about 24 years. Inquire at the residence of Capt. Edward B. Caldfield.</p>
</div>
<div type="advert"><p>Wanted, a steady nurse, aged about 19 years. Inquire on board the steamer Rebecca.</p>
</div>
<div type="article"><head>Fire.</head>
<p>Mrs. Margaret M. Bradbridge was brought before the Mayor on the 1st inst., charged with passing bad notes, and discharged. Nathan W. Norton on the 1st ult. laid on the table the claim of the widow of Mr. William T. Bradmore. On the 6th inst., at the residence of Dr. Thomas S. Kencroft, a mill belonging to Mrs. Mary J. Stanmore was destroyed by fire. Capt. Ezra H. Radden, who died on Wednesday morning, is said to have left 250 thousand dollars to the Langworth street Church. At Bradburg, yesterday, a mill belonging to Mrs. Sarah T. Stanby was struck by lightning.</p>
</div>
<div type="advert"><p>Broke out of the lot of Mr. Josiah S. Ashwell, on the night of the 9th, a sorrel horse, with a white face. I will give $four to whoever brings it to me at Port Ockden. Mr. Samuel Millford.</p>
</div>
</body></text>
</TEI>
