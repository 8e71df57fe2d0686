<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1862-06-21"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>Local Matters.</head>
<p>The market for soap is firm, with sales of 250 hogsheads at $two. At Yardville, yesterday, a stable belonging to Major Peter Halmore was destroyed by fire.</p>
<p>Miss Sarah Langworth was brought before the Mayor on Thursday morning, charged with passing bad notes, and fined $ten.</p>
<p>The Agricultural Society on the 11th inst. agreed to the tax on coal.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>We shall give the particulars to-morrow.</p>
<p>Mr. James Elsford was brought before the Mayor at 9 o'clock on Monday, charged with passing bad notes, and discharged.</p>
<p>Much feeling was shown on both sides.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>The Agricultural Society on the night of the 30th asked for time to consider the accounts of the alms-bouse. An inquest was held on Sunday morning on the body of a man who died of the croup on Dunbridge street. Capt. Silas R. Ockford was brought before the Mayor on the night of the 1st, charged with stealing sugar, and fined $50.</p>
<p>A letter from Caldcroft county says that the consumption is raging, and that salt is not to be had.</p>
<p>Mr. Caleb T. Stanby, who died on Thursday, the 28th inst., is said to have left twelve thousand dollars to the Meeting House.</p>
<p>William J. Elswick on Tuesday morning took up the tax on salt. The loss is put at twelve hundred dollars, and there was no insurance.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>The market for cotton is unchanged, with sales of ten hogsheads at $two.</p>
<p>An inquest was held on Thursday evening last on the body of a man who died of typhoid fever in this city.</p>
<p>Mr. Alonzo Langworth was brought before the Mayor on Monday evening last, charged with stealing iron, and fined $ten. The loss is put at twelve hundred dollars, and there was no insurance. The Board of Trade on the 11th inst. reported upon a plan for lighting the wharves.</p>
<p>The grand jury on Monday morning postponed the bill for a bridge at Langmore Mills. On the night of the 4th, on Main street, a warehouse belonging to Major Jobn Halford was destroyed by fire. The market for sugar is firm, with sales of three tons at $18.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>We shall give the particulars to-morrow. On the 9th ult., a barn belonging to James M. Langfield was destroyed by fire. Capt. Peter W. Redby, who died on the 1st ult., is said to have left 100 thousand dollars to the Meeting House.</p>
<p>Major Natban A. Tuckford was brought before the Mayor on Thursday, the 2d inst., charged with an assault on Capt. Hugh S. Caldfield, and held to bail.</p>
<p>The market for salt is rather better, with salcs of twelve sacks at $18. Dr. Edward M. Walworth, who died on Sunday, the 17th inst., is said to have left two thousand dollars to St. Joseph's Church. At the hospital, Dr. George A. Ashwell, aged 27 years, was thrown from a wagon and much hurt.</p>
<p>It is thought that nothing further will be done before the spring.</p>
<p>It is thought that nothing further will be done before the spring.</p>
</div>
<div type="article"><head>From Halville.</head>
<p>An inquest was held yesterday on the body of a man who died of the croup on Chapel hill. The Council on the night of the 6th took up the bill for a bridge at Bradwick Mills. The Mayor yesterday postponed the bill for a bridge at Pemburg.</p>
<p>The attendance was small, owing to the weather.</p>
<p>The Agricultural Society on the 1st inst. rejected a plan for lighting the wharves.</p>
<p>Major Robert A. Bradley yesterday postponed the bill for a bridge at Port Caldley. The Legislature on the night of the 23d agreed to the tax on lumber. The market for corn is firm, with sales of twenty bushels at $18. The Board of Trade on the 9th inst. reported upon the tax on sugar.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The steamer Mary, Capt. Caldton, arrlved on Thursday evening last from Bradley Mills with leather and coal. The attendance was small, owing to the weather. An inquest was held on the night of the 8th on the body of a man who died of pneumonia at the residence of Dr. William A. Dunstead.</p>
</div>
<milestone unit="column" n="2"/>
<div type="article"><head>By Telegraph.</head>
<p>Lieut. Henry H. Woodford at 9 o'clock on Saturday took up the claim of the widow of Major James C. Pemby. Capt. Samuel A. Radcroft was brought before the Mayor on Thursday, the 12th inst., charged with passing bad notes, and fined $two. The schooner Margaret, Capt. Norworth, arrived on Wednesday, the 1st inst. from Ashburg with cotton and cotton.</p>
<p>The Agricultural Society on Tuesday, the 3d inst. agreed to the tax on sugar. The Legislature on the 2d inst. took up the claim of the widow of Lieut. Thomas C. Hatherham.</p>
<p>The committee on Tuesday morning took up a petition from Mr. John B. Elsworth. The loss is put at two hundred dollars, and there was no insurance. The Agricultural Society on Tuesday morning agreed to a plan for lighting the wharves. The market for coal is dull, with sales of two bushels at $three.</p>
</div>
<div type="advert"><p>Wanted, a steady teacher, aged about 24 years. Inquire in camp near Mount Ashham.</p>
</div>
<div type="advert"><p>The members of Norwick Lodge are invited to atteud at St. Thomas's Church at 11 o'clock.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The Agricultural Society on Monday, the 1st inst. took up the bill for a bridge at Dunworth county. The Board of Trade on Thursday morning postponed the tax on salt. Mrs. Susau M. Elsworth was brought before the Mayor on Wednesday evenlng last, charged with passing bad notes, and fined $three.</p>
<p>We shall give the particulars to-morrow.</p>
<p>Capt. George Ashcroft was brought before the Mayor on Friday morning, charged with stealing bacon, and sent on for trial.</p>
<p>On the 9th ult., a stable belonging to Mrs. Rebecca Marford was struck by lightning.</p>
</div>
<div type="article"><head>From Bradville.</head>
<p>Judge Josiah H. Dunby was brought before the Mayor on the 2d inst., charged with stealing flour, and discharged. The market for flour is rather better, with sales of three barrels at $four.</p>
<p>At Mount Kenley, on Thursday evening last, a warehouse belonging to Miss Elizabeth Dunstead was broken open. The market for soap is unchanged, with sales of four boxes at $ten.</p>
</div>
<div type="advert"><p>Wanted, a steady cooper, aged about 30 years. Inquire at the hospital.</p>
</div>
<div type="advert"><p>Wanted, a steady cooper, aged about 27 years. Inquire at the residence of Mr. Henry C. Walfield.</p>
</div>
<div type="advert"><p>Wanted, a steady blacksmith, aged about 24 years. Inquire in this city.</p>
</div>
<milestone unit="column" n="3"/>
<div type="article"><head>Mayor's Court.</head>
<p>A letter from Langby county says that the pneumonia is raging, and that candles is not to be had. It is thought that nothing further will be done before the apring.</p>
<p>Capt. Joseph W. Redton, who died on the 23d inst., is said to have left four thousand dollars to the Meeting House. The market for cotton is unchanged, with sales of forty barrels at $six. The packet Martha, Capt. Ashwell, arrived on the 2d inst. from Marville with tobacco and coal. We shall give the particulars to-morrow. The Council on the night of the 3d postponed a petition from Miss Lucy Ashworth. The schoouer Frances, Capt. Kenley, arrived on the 6th inst. from Port Millwell with corn and bacon.</p>
</div>
<div type="advert"><p>Fairham's Balsam cures typhoid fever and pneumonia. William T. Ockbridge, aged 74, was given up to die.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>The attendance was small, owing to the weather. An inquest was held yesterday on the body of a man who died of pneumonia at the hospital. On board the steamer Lucy, yesterday, a barn belonging to Mrs. Susan B. Elston was broken open.</p>
<p>The market for salt is firm, with sales of two sacks at $ten. Much feeling was shown on both sides.</p>
<p>On Saturday, the 19th inst., a barn belonging to Mrs. Louisa W. Bradmore was destroyed by fire.</p>
</div>
<div type="article"><head>Fire.</head>
<p>The committee on Wednesday morning took up the bill for a bridge at Radford county. On the night of the 2d, a barn belonging to Mrs. Elizabeth H. Elsworth was struck by lightning.</p>
<p>In this city, a stable belonging to Lemuel W. Redstead was broken open. An inquest was held on the 6th inst. on the body of a man who died of the croup near Redford county.</p>
<p>An inquest was held yesterday on the body of a man who died of pueumonia near Halburg.</p>
</div>
<div type="notices"><head>Died.</head>
<div type="obit"><p>At Mount Caldwick, yesterday, after a lingering illness, Dr. Charles Elsstead, aged 55 years.</p>
</div>
<div type="obit"><p>Miss Elizabeth Ashworth fell asleep on the 17th inst., beloved by all. The friends of the family are invited to attend, at Port Hatherworth, without further notice.</p>
</div>
<div type="obit"><p>Mrs. Elizabeth R. Elswick fell asleep on the 12th inst., of scarlet fever, beloved by all. Whitburg papers please copy.</p>
</div>
<div type="obit"><p>Killed, on Thursday, the 8tb inst., near Garburg, Mr. Edward C. Ockton, of the 11th Regiment.</p>
</div>
</div>
<div type="article"><head>Sad Accident.</head>
<p>On Water street, on the 4th ult., a carpenter's shop belonging to Major William C. Shelley was carried off by the freshet.</p>
<p>Lieut. Samuel H. Bradwell, who died on Tuesday morning, is said to have left three thousand dollars to the Hathercroft street Church. Mrs. Ann R. Ashby was brought before the Mayor on the 1st inst., charged with stealing salt, and discharged. The loss is put at 72 hundred dollars, and there was no insurance.</p>
<p>Judge Robert S. Shelcroft, who died yesterday, is said to bave left 35 thousand dollars to the Bradley street Church.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>The grand jury on Monday evening last postponed a petition from Col. John R. Caldton. Dr. Samuel Dunwell on Monday morning reported upon the purchase of a burying ground. An inquest was held at 10 o'clock on Monday on the body of a man who died of scarlet fever at the residence of Capt. George E. Marcroft. We shall give the particulars to-morrow. The market for wool is unchanged, with sales of two barrels at $two. It is thought that nothing further will be done before the spring.</p>
</div>
<div type="advert"><p>The members of Whitton Lodge are invited to attend at the Union Chapel at 4 o'clock.</p>
</div>
<div type="advert"><p>For sale, 15 boxes of prime salt, just received. Apply to Col. Robert Redworth, Water street.</p>
</div>
<milestone unit="column" n="4"/>
<div type="advert"><p>For sale, 7 sacka of prime salt, just received. Apply to Mr. Henry R. Marmore, Market street.</p>
</div>
<div type="advert"><p>The members of Caldford Lodge are invited to attend at St. James's Church at half-past 3 o'clock.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>The Legislature on the 12th ult. referred the bill for a bridge at Elsville.</p>
<p>The market for leather is unchanged, with sales of two hogshcads at $50.</p>
<p>The loss is put at three hundred dollars, and there was no insurance.</p>
<p>A letter from Ashville says that the river is rising, and that wool is not to be had.</p>
<p>Tbe Canal Company on the 2d inst. reported upon the tax on nails. Yesterday, Col. Josiah E. Caldstead, aged 55 years, was thrown from a wagon and much hurt. The attendance was small, owing to the weather. The market for sugar is dull, with sales of three bushels at $100.</p>
<p>An inquest was held on the night of the 2d on the body of a man who died of scarlet fever at the hospital.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>A letter from Port Fairwick says that the consumption is raging, and that corn is not to be had.</p>
<p>On the 1st inst., Miss Sarah Thornworth, aged 38 years, was thrown from a wagon and much hurt. Yesterday, in this city, Silas W. Millcroft, aged 69 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The attendance was small, owing to the weather. The market for nails is dull, with sales of 50 boxes at $forty. A letter from Port Langton says that the roads are impassable, and that corn is not to be had. The steamer Elizabeth, Capt. Ashworth, arrived on Friday, the 9th inst. from Woodfield county with coal and leather.</p>
<p>Mr. Charles Whitford, who died on Friday, the 3d inst., is said to have left 24 thousand dollars to the Meeting House. The Board of Trade on Tuesday morning referred the tax on flour. On Main street, on the 3d inst., a stable belonging to Mrs. Mary H. Bradcroft was destroyed by fire. The market for candles is dull, with sales of 50 barrels at $two. At Port Woodcroft, yesterday, Judge Charles B. Yardcroft, aged 55 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="advert"><p>The members of Elsford Lodge are invited to attend at St. Silas's Church at 2 o'clock.</p>
</div>
<div type="advert"><p>The members of Shelford Lodge are invited to attend at the Union Chapel at 3 o'clock.</p>
</div>
<milestone unit="column" n="5"/>
<div type="notices"><head>Deaths.</head>
<div type="obit"><p>At Garstead Mills, on Monday, the 2d inst., Elizabcth, infant daughter of Charles and Ann Dunford, aged 15 months. The friends of the family are invited to attend, on Market street, without further notice.</p>
</div>
<div type="obit"><p>We are pained to record the loss of Charles H. Bradficld, long known on board the steamer Louisa. A widow and forty children are left to mourn their loss.</p>
</div>
<div type="obit"><p>Departed this life, in this city, on the night of the 8th, Daniel, youngest son of James Stanwick.</p>
</div>
<div type="obit"><p>Died, on Dunley street, on Friday evening last, Cornelia, infant daughter of Charles and Mary Fairstead, aged three months. The friends of the family are invited to attend, at the hospital, without further notice.</p>
</div>
</div>
<div type="advert"><p>Wanted, a steady nurse, aged about 19 years. Inquire in this city.</p>
</div>
<div type="advert"><p>For sale, 7 hogsheads of prime coffee, just received. Apply to Capt. John B. Hatherford, Canal row.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Mrs. Mary B. Ashley, deceased, will present them.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Dr. Edward J. Marford, deceased, will present them.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Lieut. William H. Elston, deceased, will present them.</p>
</div>
<div type="article"><head>Fire.</head>
<p>The attendance was small, owing to the weather. The Fire Brigade at 2 o'clock on Monday laid on the table the bill for a bridge at Whitcroft county. The market for butter is dull, with sales of two sacks at $five. An inquest was held on the 12th inst. on the body of a man who died of typhoid fever at Mount Stanworth. Much feeling was shown on both sides.</p>
</div>
<div type="advert"><p>Lost, at the hospital, on the 11th inst., a bay mare. The finder will be rewarded by Dr. Edward B. Bradby.</p>
</div>
<div type="advert"><p>Wanted, a steady blacksmith, aged about 30 years. Inquire near Cranburg.</p>
</div>
<div type="advert"><p>Broke out of the lot of Lieut. Nathan C. Ashcroft, on Tuesday evening last, a sorrel horse, lame in the off fore foot. I will give $100 to whoever brings it to me at Port Kenbridge. Lieut. William E. Woodton.</p>
</div>
<div type="advert"><p>Strayed from Judge James H. Caldwick, at the residence of Thomas B. Fairley, on the 9th inst., a brindled cow, with a slit in one ear. I will give $72 to whoever brings it to me at Bradburg. Mr. John Norley.</p>
</div>
<div type="advert"><p>Strayed or stolen, on Tuesday, the 3d inst., in camp near Walley Mills, a bay horse, lame in the off fore foot. A liberal reward will be paid by Peter J. Bradton, Redley street.</p>
</div>
<div type="advert"><p>Broke out of the lot of Charles C. Walton, on the 2d inst., a brindled cow, with a white face. I will give $two to whoevcr brings it to me at Bradburg. Nathan H. Bradby.</p>
</div>
</body></text>
</TEI>
